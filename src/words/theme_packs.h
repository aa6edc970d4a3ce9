#pragma once

#include "formats/packs/pack_file.h"

namespace wordhall {

/// The ids of the packs that come with Wordhall, such as "animals".
QStringList themePackIds();
QString themePackTitle(const QString& id);
/// In English if `language` has no such pack.
std::optional<WordPack> themePack(const QString& id, const QString& language = QStringLiteral("en"),
                                  const QString& variety = {});

} // namespace wordhall
