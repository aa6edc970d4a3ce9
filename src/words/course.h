#pragma once

#include "formats/packs/pack_file.h"

#include <QHash>

namespace wordhall {

struct CourseWord {
    WordEntry entry;
    /// For each letter of the word as written, whether it is part of the lesson's pattern.
    QList<bool> isPattern;
};

struct CourseLesson {
    QString id;
    QString title;
    QString rule;
    QList<CourseWord> words;

    QList<WordEntry> entries() const;
    /// The first of its words that has a picture, if any has.
    QString stickerWord(const QString& language) const;
    bool isPassedWith(qsizetype right) const { return right * 10 >= words.size() * 8; }
};

/// A school year.
struct CourseStage {
    QString title;
    int age = 0;
    /// Its place among the course's lessons.
    qsizetype first = 0;
    qsizetype count = 0;
};

/// A language's spelling lessons in teaching order, from the files in its folder "course".
class Course {
public:
    /// In the reader's variety, and kept for the life of the program. It may have no lessons.
    static const Course& of(const QString& language);

    const QString& language() const { return m_language; }
    const QList<CourseStage>& stages() const { return m_stages; }
    const QList<CourseLesson>& lessons() const { return m_lessons; }
    /// These two give -1 for none.
    qsizetype placeOf(const QString& lessonId) const { return m_places.value(lessonId, -1); }
    qsizetype placeOfWord(const QString& word) const { return m_wordPlaces.value(word, -1); }
    qsizetype stageOf(qsizetype lesson) const;
    std::optional<WordPack> pack(const QString& lessonId) const;

private:
    Course(QString language, bool isOtherVariety);
    void read(const QStringList& fields);

    QString m_language;
    QList<CourseStage> m_stages;
    QList<CourseLesson> m_lessons;
    QHash<QString, qsizetype> m_places;
    QHash<QString, qsizetype> m_wordPlaces;
};

} // namespace wordhall
