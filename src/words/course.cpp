#include "words/course.h"

#include "core/letter_case.h"
#include "words/built_in_data.h"
#include "words/variety.h"
#include "words/word_facts.h"

#include <QMutex>
#include <QRegularExpression>

#include <map>

namespace wordhall {

QList<WordEntry> CourseLesson::entries() const
{
    QList<WordEntry> all;
    for (const CourseWord& word : words)
        all.append(word.entry);
    return all;
}

QString CourseLesson::stickerWord(const QString& language) const
{
    const auto pictured = std::ranges::find_if(words, [&language](const CourseWord& word) {
        return !pictureOf(word.entry.word, language).isEmpty();
    });
    return pictured == words.end() ? QString() : pictured->entry.word;
}

const Course& Course::of(const QString& language)
{
    static QMutex mutex;
    static std::map<std::pair<QString, bool>, Course> courses;
    const std::pair key(language, !varietyOfTexts(language).isEmpty());
    const QMutexLocker locker(&mutex);
    if (!courses.contains(key))
        courses.emplace(key, Course(language, key.second));
    return courses.at(key);
}

Course::Course(QString language, bool isOtherVariety) : m_language(std::move(language))
{
    const QRegularExpression twins(QStringLiteral(R"(\{(.*?)\|(.*?)\})"));
    for (int stage = 1; stage == m_stages.size() + 1; ++stage) {
        for (QString line :
             wordDataLines(m_language, "course/" + QString::number(stage) + ".txt")) {
            if (line.contains(u'{'))
                line.replace(twins, isOtherVariety ? "\\2" : "\\1");
            read(line.split(u'\t'));
        }
    }
}

void Course::read(const QStringList& fields)
{
    if (fields.size() == 3) {
        m_stages.append({fields.at(1), fields.at(2).toInt(), m_lessons.size()});
    } else if (fields.size() == 4 && !m_stages.isEmpty()) {
        m_places.insert(fields.at(1), m_lessons.size());
        m_lessons.append({fields.at(1), fields.at(2), fields.at(3)});
        ++m_stages.last().count;
    } else if (fields.size() == 2 && !m_lessons.isEmpty()) {
        CourseWord& word = m_lessons.last().words.emplace_back();
        QString written;
        bool isPattern = false;
        for (const QChar sign : fields.first()) {
            if (sign == u'[' || sign == u']') {
                isPattern = sign == u'[';
            } else {
                written += sign;
                word.isPattern += isPattern;
            }
        }
        word.entry = {.word = lowerCased(written, m_language), .sentence = fields.last()};
        word.entry.capitalsCount = written != word.entry.word;
        word.entry.written = word.entry.capitalsCount ? written : QString();
        if (!m_wordPlaces.contains(word.entry.word))
            m_wordPlaces.insert(word.entry.word, m_lessons.size() - 1);
    }
}

qsizetype Course::stageOf(qsizetype lesson) const
{
    return std::ranges::upper_bound(m_stages, lesson, {}, &CourseStage::first) - m_stages.begin() -
           1;
}

std::optional<WordPack> Course::pack(const QString& lessonId) const
{
    if (placeOf(lessonId) < 0)
        return std::nullopt;
    const CourseLesson& lesson = m_lessons.at(placeOf(lessonId));
    return WordPack{{}, lesson.title, m_language, asPackRows(lesson.entries())};
}

} // namespace wordhall
