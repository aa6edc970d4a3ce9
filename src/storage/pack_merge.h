#pragma once

#include "formats/packs/pack_file.h"

namespace wordhall {

/// Joins two edits of one pack. Where both changed the same cell, `mine` wins.
WordPack mergePackEdits(const WordPack& original, const WordPack& mine, const WordPack& theirs);

} // namespace wordhall
