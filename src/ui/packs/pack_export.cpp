#include "ui/packs/pack_export.h"

#include "formats/three_part_file.h"
#include "games/levels/level_words.h"
#include "storage/word_source.h"
#include "ui/files/file_dialogs.h"

#include <algorithm>

namespace wordhall {

namespace {

struct PackExport {
    Q_DECLARE_TR_FUNCTIONS(PackExport)
};

} // namespace

QString exportPackFile(QWidget* parent, const WordPack& pack)
{
    return exportFile(parent, WordSource::describePack(pack.title) + ".wordhall",
                      PackExport::tr("Word packs") + " (*.wordhall)", writePackFile(pack));
}

QString exportThreeParts(QWidget* parent, const WordPack& pack)
{
    const QList<WordEntry> entries =
        splitByDifficulty(cleanEntries(pack.rows, pack.language).entries);
    for (const Difficulty difficulty : levelDifficulties) {
        if (std::ranges::count(entries, difficulty, &WordEntry::difficulty) == 0)
            return PackExport::tr(
                "A three-part file needs at least one easy, one medium and one hard word.");
    }
    return exportFile(parent, WordSource::describePack(pack.title) + ".txt",
                      PackExport::tr("Text files") + " (*.txt)", writeThreePartFile(entries));
}

} // namespace wordhall
