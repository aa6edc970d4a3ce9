#pragma once

#include "words/languages.h"
#include "words/rack_solver.h"

#include <QFile>
#include <QTest>

namespace wordhall::testing {

/// "cat dog" or, where an entry has spaces, "ice cream,dog".
inline WordRepository listOf(const QString& words, const QString& language = {},
                             const WordOptions& options = {})
{
    WordList list{.language = language};
    for (const QString& word : words.split(words.contains(u',') ? u',' : u' '))
        list.entries.append({word});
    return WordRepository::fromList(list, options);
}

inline WordRepository dictionary(const QString& language = "en", const WordOptions& options = {})
{
    return *WordRepository::builtIn(language, options);
}

inline QStringList textsOf(const WordRepository& words, const QList<WordId>& ids)
{
    QStringList texts;
    for (const WordId id : ids)
        texts.append(words.word(id));
    return texts;
}

/// "feeze 17, faze 16"
inline QString withScores(const QList<ScoredWord>& words)
{
    QStringList texts;
    for (const ScoredWord& word : words)
        texts.append(word.word + u' ' + QString::number(word.score));
    return texts.join(", ");
}

/// A real-world file that is kept beside the repository; empty if it is not there.
inline QString outsideFile(const QString& name)
{
    const QString path = QStringLiteral(WORDHALL_SOURCE_DIR "/../shared/data/") + name;
    return QFile::exists(path) ? path : QString();
}

inline void addBuiltInLanguageRows()
{
    QTest::addColumn<QString>("language");
    for (const QString& language : builtInLanguages())
        QTest::newRow(qPrintable(language)) << language;
}

} // namespace wordhall::testing
