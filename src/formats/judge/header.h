#pragma once

#include "formats/blocks.h"

#include <span>

namespace wordhall {

/// Whether these cells alone show that they name the columns of a word list.
bool namesColumns(const Table::Cells& cells);
/// Whether the first of the rows names the columns of the others, or differs from them as a header
/// does.
bool startsWithHeader(std::span<const Block> rows);

/// "Animals:", "Name: ____" or "== Pets ==", which is no entry wherever it stands.
bool isFormLine(QStringView line);

enum class FirstRow { Entry, DoubtfulEntry, Title };
/// What the first of the rows is, by its words and by how it stands out from the others.
FirstRow judgeFirstRow(std::span<const Block> rows);

} // namespace wordhall
