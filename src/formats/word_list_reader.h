#pragma once

#include "core/progress_report.h"
#include "formats/text_decoder.h"
#include "formats/word_list.h"

namespace wordhall {

struct ReadOptions {
    /// Judged from the whole file when absent.
    std::optional<Layout> layout;
    /// Decides letter case. It overrides a language that the file names.
    QString language;
    ProgressReport progress;
    ReadChoices choices;
    /// For a preview, which shows how a file was read even if that found no words.
    bool isPreview = false;
};

/// How strictly a text must have three parts, whose entries then carry their difficulty.
enum class Parts { Optional, IfDivided, Required };

/// Reads a list in any format of importers/importers.cpp. A list with no usable entry is a problem.
Result<WordList> readWordList(const QString& path, const ReadOptions& options = {},
                              Parts parts = Parts::Optional);
Result<WordList> parseWordList(QByteArray bytes, const QString& fileName,
                               const ReadOptions& options = {}, Parts parts = Parts::Optional);

/// Applies the readers' rules to rows typed into an editor. A skipped entry's line is its row,
/// counted from 1. Rows with no word and no clue are passed over. The result may be empty.
WordList cleanEntries(const QList<WordEntry>& rows, const QString& language);

} // namespace wordhall
