#pragma once

#include "formats/packs/pack_file.h"

class QWidget;

namespace wordhall {

/// Each asks where to save the pack, and returns what to tell the user, if anything.
QString exportPackFile(QWidget* parent, const WordPack& pack);
QString exportThreeParts(QWidget* parent, const WordPack& pack);

} // namespace wordhall
