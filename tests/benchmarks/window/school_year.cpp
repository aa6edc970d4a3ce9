#include "school_year.h"

#include "session/classroom.h"
#include "storage/storage.h"
#include "words/course.h"
#include "words/random.h"
#include "words/word_repository.h"

namespace wordhall::testing {
namespace {

QList<Assignment> setWeeks(Storage& storage, const Classroom& classroom, const Course& course)
{
    constexpr int weeks = 40;
    storage.classes().change(classroom.id(), [&course](SchoolClass& group) {
        for (int week = 0; week < weeks; ++week) {
            Assignment set{*course.pack(course.lessons().at(week % 30).id),
                           QDate::currentDate().addDays(qint64(7) * (week + 1 - weeks)),
                           group.pupils};
            set.list.id = "week" + QString::number(week);
            group.assignments.append(set);
        }
    });
    return classroom.details().assignments;
}

QList<ProgressEvent> attemptsOf(const QString& pupil, const QList<Assignment>& weeks,
                                Random& random)
{
    QList<ProgressEvent> events;
    for (const Assignment& set : weeks) {
        for (int round = 0; round < 5; ++round) {
            const QString id = newId();
            for (const WordEntry& word : set.list.rows) {
                const bool isRight = random.below(4) > 0;
                events.append({.id = id + u'/' + QString::number(events.size()),
                               .player = pupil,
                               .game = round == 4 ? "spelling-test" : "spelling",
                               .words = set.list.title,
                               .language = set.list.language,
                               .secret = word,
                               .won = isRight,
                               .date = set.from.addDays(round - 4),
                               .source = set.sourceKey(),
                               .attempt = word.word.mid(isRight ? 0 : 1),
                               .outOf = int(set.list.rows.size())});
            }
        }
    }
    return events;
}

QList<ProgressEvent> gamesOf(const QString& player, const QString& language, int rounds,
                             Random& random)
{
    const WordRepository words = *WordRepository::builtIn(language);
    const QList<WordId> secrets = words.secrets(Tier::Everyday);
    QList<ProgressEvent> events;
    for (int round = 0; round < rounds; ++round) {
        const QDate date = QDate::currentDate().addDays(qint64(365) * round / rounds - 366);
        const bool isDaily = round % (rounds / 365) == 0;
        events.append({.id = newId(),
                       .kind = round % 5 == 4 && !isDaily ? ProgressEvent::Kind::Game
                                                          : ProgressEvent::Kind::Round,
                       .player = player,
                       .game = isDaily ? "hangman-daily" : "hangman",
                       .language = language,
                       .secret = words.entry(secrets.at(random.below(secrets.size()))),
                       .won = random.below(5) > 0,
                       .score = int(random.below(2000)),
                       .date = date,
                       .source = "everyday",
                       .day = isDaily ? date : QDate()});
    }
    return events;
}

} // namespace

void fillWithSchoolYear(const QString& folder, const QString& language, int size)
{
    Storage storage(folder);
    storage.preferences().set(preference::wordLanguage, language);
    if (size == 0)
        return;
    const Classroom classroom = Classroom::current(storage);
    QStringList names;
    for (int pupil = 0; pupil < 30 * size; ++pupil)
        names.append("Pupil " + QString::number(pupil));
    const QStringList pupils = classroom.admit({names});
    const QList<Assignment> weeks = setWeeks(storage, classroom, Course::of(language));
    Random random(1);
    for (const QString& pupil : pupils)
        storage.progress().add(attemptsOf(pupil, weeks, random));
    storage.players().choose(*storage.players().find(pupils.first()));
    storage.progress().add(gamesOf(pupils.first(), language, 2000 * size, random));
    storage.pin().set("2468");
}

} // namespace wordhall::testing
