#pragma once

#include "core/enum_names.h"

#include <QMap>

namespace wordhall {

enum class ColumnRole { None, Word, Clue, Sentence, Category, Difficulty };
constexpr QStringView namesOf(ColumnRole)
{
    return u"- word clue sentence category difficulty";
}

/// "word,clue,-", as --columns spells them.
QString columnRoleNames(const QList<ColumnRole>& roles);
std::optional<QList<ColumnRole>> columnRolesFromNames(QStringView names);
/// In the interface language.
QString columnRoleTitle(ColumnRole role);

/// What stands between a word and the rest of its line.
enum class Separator {
    None,
    Tab,
    Comma,
    Semicolon,
    Bar,
    Colon,
    Equals,
    Dash,
    Bracket,
    /// Only spaces: after a word in capitals, as a wide gap, or before an article.
    Space,
};
constexpr size_t separatorCount = size_t(Separator::Space) + 1;

constexpr QStringView namesOf(Separator)
{
    return u"none tab comma semicolon bar colon equals dash bracket space";
}

enum class RowUse { Entry, Heading, Header, LeftOut };
constexpr QStringView namesOf(RowUse)
{
    return u"entry heading header out";
}

/// What the user has put right in one row.
struct RowMend {
    std::optional<RowUse> use;
    /// In place of the row's own, if there are any.
    QStringList cells;

    bool operator==(const RowMend&) const = default;
};

/// What the user has settled about a file. Whatever is absent or empty is judged from the file.
struct ReadChoices {
    QString encoding;
    /// From the first column on. Further columns are not used.
    QList<ColumnRole> columns;
    std::optional<Separator> separator;
    std::optional<bool> hasHeader;
    /// The name of a sheet, or of a document's table.
    QString sheet;
    /// Any text that the user says divides the cells.
    QString ownSeparator;

    /// By the row's text and not its line, so that they still fit once the file has changed.
    QMap<QString, RowMend> mends;

    RowMend mendOf(const QString& row) const { return mends.value(row); }
    bool operator==(const ReadChoices&) const = default;
};

} // namespace wordhall
