#pragma once

#include "core/result.h"

#include <QStringList>

namespace wordhall {

/// What a column of groups may be called, as a regular expression.
constexpr QStringView groupHeadings = u"(spelling )?(group|set)|table|gruppe|groupe|grupo";

struct NameList {
    /// In the file's order. A name that stands there twice is two people.
    QStringList names;
    /// What was left out or joined, in whole sentences.
    QStringList notices;
    /// One for each name, if the register has a column of groups.
    QStringList groups;
};

/// Reads a class list from any format that holds a word list. One with no name is a problem.
Result<NameList> readNames(const QString& path);
Result<NameList> parseNames(const QByteArray& bytes, const QString& fileName);

} // namespace wordhall
