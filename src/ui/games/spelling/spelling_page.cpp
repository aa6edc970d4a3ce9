#include "ui/games/spelling/spelling_page.h"

#include "core/wall_clock.h"
#include "learning/review_schedule.h"
#include "session/review_request.h"
#include "session/this_week.h"
#include "storage/stores/audience.h"
#include "ui/games/spelling/course_map.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/shell/teacher_gate.h"
#include "ui/sound/sounds.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/celebration.h"
#include "ui/widgets/questions.h"
#include "ui_page_header.h"
#include "ui_spelling_page.h"
#include "words/spelling/spelling_slips.h"

#include <algorithm>

#include <QMenu>

namespace wordhall {
namespace {

const PlayerSetting<bool> looksFirstSetting{"looksFirst", false};
const Preference<QStringList> languagesKnownSilent{"local/languagesKnownSilent", {}};

} // namespace

SpellingPage::SpellingPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::SpellingPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::All);
}

SpellingPage::~SpellingPage() = default;

void SpellingPage::bind()
{
    const bool isReview = model().mode() == SpellingMode::Review;
    if (isReview || isClassTest()) {
        setTitle(isReview ? session().mode().title
                          : session().player().label() + " · " + session().mode().title);
        header().modeButton->hide();
        header().wordsButton->hide();
    }
    const bool isTest = model().mode() == SpellingMode::Test;
    m_form->otherModeButton->setText(isTest ? tr("Practise") : tr("Test me"));
    const bool isAssigned = session().words().source.kind == WordSource::Kind::Assignment;
    m_form->otherModeButton->setHidden(isReview || (isAssigned && !isTest));
    m_form->topFiveButton->setHidden(isTest);
    if (isTest)
        header().endButton->setText(tr("End the test"));
    if (isClassTest())
        m_testRoom.enter();
    showPin();
    bindCourse();
    connect(&model(), &SpellingModel::changed, this, &SpellingPage::refresh);
    connect(&model(), &SpellingModel::gameEnded, this, &SpellingPage::showSheet);
    connect(header().endButton, &QPushButton::clicked, this, [this] {
        if (endsTest(false))
            model().stop();
    });
    connect(m_form->board, &SpellingBoard::voiceMissing, this, &SpellingPage::tellOfMissingVoice);
    connect(m_form->board, &SpellingBoard::looksFirstChosen, this, [this](bool looksFirst) {
        storage().players().set(session().player(), looksFirstSetting, looksFirst);
    });
    connect(m_form->practiseButton, &QPushButton::clicked, this,
            [this] { playMode(spellingModeId(SpellingMode::Practice)); });
    connect(m_form->otherModeButton, &QPushButton::clicked, this, [this, isTest] {
        playMode(spellingModeId(isTest ? SpellingMode::Practice : SpellingMode::Test));
    });
    connect(m_form->onButton, &QPushButton::clicked, this, &SpellingPage::playOn);
    connect(m_form->topFiveButton, &QPushButton::clicked, this, &SpellingPage::showTopFive);
    connect(m_form->pinButton, &QPushButton::clicked, this, &SpellingPage::pin);
    connect(m_form->pinListButton, &QPushButton::clicked, this, [this] {
        m_form->onButton->setFocus();
        pin(true);
    });
}

void SpellingPage::bindCourse()
{
    const bool isCourse = model().mode() >= SpellingMode::Course;
    m_form->mapButton->setVisible(model().mode() == SpellingMode::Course);
    m_form->ageButton->setVisible(model().mode() == SpellingMode::Placement);
    if (!isCourse)
        return;
    for (QWidget* widget : std::initializer_list<QWidget*>{
             header().wordsButton, m_form->topFiveButton, m_form->otherModeButton,
             m_form->pinButton, m_form->pinListButton})
        widget->hide();
    m_form->ageButton->setMenu(new QMenu(this));
    for (const CourseStage& stage : Course::of(model().language()).stages())
        m_form->ageButton->menu()->addAction(
            tr("%n year(s) old", nullptr, stage.age), this,
            [this, first = stage.first] { model().placeAt(first); });
    connect(m_form->lessonCard, &LessonCard::ready, &model(), &SpellingModel::cover);
    connect(m_form->mapButton, &QPushButton::clicked, this, [this] {
        emit navigate({screen::course, {.source = session().words().source}});
    });
}

void SpellingPage::endCourseRound()
{
    const CourseLesson lesson = model().lesson();
    if (model().mode() == SpellingMode::Placement)
        return lesson.id.isEmpty() ? emit navigate({}) : GamePage::playOn();
    const qsizetype right =
        std::ranges::count_if(model().firstAttempts(), [this](const SpellingAttempt& attempt) {
            return attempt.isRight && model().isOfLesson(attempt.entry);
        });
    const bool isPassed = !model().plan().teaches && lesson.isPassedWith(right);
    m_form->verdict->setText(isPassed               ? "★ " + tr("A new sticker!")
                             : model().isFinished() ? m_form->verdict->text()
                                                    : tr("That's enough for today."));
    m_form->lesson->setText((isPassed ? tr("You have passed “%1”.")
                             : model().plan().teaches && 2 * right >= lesson.words.size()
                                 ? tr("Next time, spell “%1” without looking, for its sticker.")
                                 : tr("We will look at “%1” again another day."))
                                .arg(lesson.title));
    m_next = Launch{screen::course, {.source = session().words().source}};
    m_form->onButton->setText(tr("See my map"));
    speaker().say(m_form->verdict->text(), interfaceLanguage(storage().preferences()));
    m_form->sticker->setWord(isPassed ? lesson.stickerWord(model().language()) : QString(),
                             model().language());
    if (isPassed)
        Celebration::play(m_form->markTiles, Celebration::Size::Grand);
}

void SpellingPage::present()
{
    // Binding the board speaks, so it waits until the page is there to be seen.
    m_form->board->bind(model(), keyboardLayout(), session().player().get(looksFirstSetting));
    refresh();
}

void SpellingPage::finishEditing()
{
    GamePage::finishEditing();
    speaker().stop();
}

void SpellingPage::playOn()
{
    if (m_next)
        emit navigate(*m_next);
    else
        GamePage::playOn();
}

bool SpellingPage::isClassTest() const
{
    return session().mode().isTest() &&
           session().words().source.kind == WordSource::Kind::Assignment;
}

bool SpellingPage::mayLeave()
{
    return endsTest(isClassTest());
}

bool SpellingPage::endsTest(bool mayPause)
{
    if (!session().mode().isTest() || session().play().standing() != Standing::Underway)
        return true;
    const LossAnswer answer = askAboutLoss(
        this,
        tr("End the test here? It will be marked as unfinished, and you cannot go on with it."),
        tr("End the test"), mayPause ? tr("Pause it (teacher)") : QString());
    if (answer == LossAnswer::Confirmed)
        model().stop();
    return answer == LossAnswer::Confirmed ||
           (answer == LossAnswer::Otherwise && TeacherGate::admits(this));
}

void SpellingPage::refresh()
{
    const SpellingModel::State state = model().state();
    if (state == SpellingModel::State::Over)
        m_testRoom.leave();
    header().endButton->setHidden(state == SpellingModel::State::Over ||
                                  state == SpellingModel::State::NeedsVoice);
    const bool wasTeaching = m_form->stack->currentWidget() == m_form->lessonCard;
    if (state == SpellingModel::State::Teaching && !wasTeaching) {
        m_form->stack->setCurrentWidget(m_form->lessonCard);
        m_form->lessonCard->teach(model().lesson(), model().language());
    } else if (state != SpellingModel::State::Teaching && wasTeaching) {
        m_form->stack->setCurrentWidget(m_form->board);
    }
    if (state != SpellingModel::State::NeedsVoice)
        return;
    m_form->stack->setCurrentWidget(m_form->needsVoicePage);
    m_form->practiseButton->setFocus();
    m_form->advice->say(tr("There is no clue or sentence to ask these words by.") + u' ' +
                        Speaker::howToGetAVoice(model().language()));
}

void SpellingPage::tellOfMissingVoice()
{
    const QString& language = model().language();
    const QStringList known = storage().preferences().get(languagesKnownSilent);
    if (known.contains(language) || model().state() == SpellingModel::State::NeedsVoice)
        return;
    storage().preferences().set(languagesKnownSilent, known + QStringList{language});
    emit notice(Speaker::howToGetAVoice(language));
}

void SpellingPage::showSheet()
{
    const bool isTest = session().mode().isTest();
    const int asked = isTest ? model().outOf() : int(model().firstAttempts().size());
    const int right = model().rightCount();
    const bool isFinished = model().isFinished();
    const bool isPerfect = isFinished && right == asked;
    const QString fair = 2 * right >= asked && right > 0 ? tr("Well done!") : tr("Keep going!");
    m_form->verdict->setText(isTest && !isFinished ? tr("Unfinished")
                             : isPerfect           ? tr("Every word right!")
                                                   : fair);
    m_form->markTiles->setFaces(woodTiles(QString::number(right)) +
                                QList<TileFace>{{"/", TileLook::Separator}} +
                                woodTiles(QString::number(asked)));
    m_form->markTiles->setAccessibleName(tr("%1 of %2 right first time").arg(right).arg(asked));
    m_form->lesson->setText(lesson());
    m_form->sheet->setAttempts(model().firstAttempts(), model().language());
    m_form->onButton->setText(playOnText());
    m_form->stack->setCurrentWidget(m_form->sheetPage);
    m_form->onButton->setFocus();
    if (model().mode() == SpellingMode::Review)
        offerFurtherReview();
    if (model().mode() >= SpellingMode::Course)
        endCourseRound();
    if (isClassTest()) {
        m_next = Launch{screen::signIn};
        m_form->onButton->setText(tr("Next pupil"));
    }
    announce(this, QStringList{m_form->verdict->text(), m_form->markTiles->accessibleName(),
                               m_form->lesson->text()}
                       .join(u'\n'));
    if (isFinished)
        playSound(Sound::Win);
    if (isPerfect)
        Celebration::play(m_form->markTiles, Celebration::Size::Grand);
}

QString SpellingPage::lesson() const
{
    QList<Slip> slips;
    for (const SpellingAttempt& attempt : model().firstAttempts())
        slips += slipsIn(model().differenceOf(attempt));
    QStringList lines;
    if (const std::optional<Slip> commonest = commonestOf(slips))
        lines.append(tr("Watch out for: %1").arg(slipName(*commonest)));
    if (model().rightCount() < model().firstAttempts().size())
        lines.append(tr("Words you missed will be back for review."));
    else if (model().rightCount() > 0)
        lines.append(tr("They will come back now and then, so that they stick."));
    if (const int leftOut = model().leftOutCount(); leftOut > 0)
        lines.append(tr("%n word(s) could not be asked without a clue.", nullptr, leftOut));
    return lines.join(u'\n');
}

void SpellingPage::offerFurtherReview()
{
    m_next = Launch();
    m_form->onButton->setText(tr("Done for today"));
    computeInBackground(
        this, Waiting::Unnoticed,
        [reader = storage().progress().reader(session().player().id),
         drills = drillsMissedWords(session().player())](const ProgressReport&) {
            return ReviewSchedule(reader.events()).due(wall_clock::today(), drills);
        },
        [this](const QList<WordMemory>& due) {
            if (due.isEmpty())
                return;
            // A review ends. More of it is there for the asking, and is never the main button.
            const Launch more =
                Launch::play(reviewRequest(session().player(), due.first().language));
            m_form->otherModeButton->disconnect(this);
            connect(m_form->otherModeButton, &QPushButton::clicked, this,
                    [this, more] { emit navigate(more); });
            m_form->otherModeButton->setText(tr("Review more"));
            m_form->otherModeButton->show();
        });
}

void SpellingPage::showTopFive()
{
    m_form->stack->setCurrentWidget(m_form->result);
    m_form->result->present(session(), {.heading = m_form->verdict->text(),
                                        .score = model().score(),
                                        .details = m_form->markTiles->accessibleName(),
                                        .playOnText = m_form->onButton->text()});
}

void SpellingPage::pin(bool isPinned)
{
    pinThisWeek(storage(), session().player(),
                isPinned ? std::optional(session().words().source) : std::nullopt);
    showPin();
    emit notice(isPinned ? tr("This list is now on Home, as This week.") : QString());
}

void SpellingPage::showPin()
{
    const WordSource& list = session().words().source;
    const std::optional<WordSource> pinned = thisWeek(storage(), session().player());
    const bool isPinned = pinned && pinned->key() == list.key();
    // A pupil's week is for their teacher to set.
    const bool mayPin = canBePinned(list) && (!pinned || canBePinned(*pinned));
    m_form->pinButton->setVisible(mayPin);
    m_form->pinButton->setChecked(isPinned);
    m_form->pinButton->setText(isPinned ? QStringLiteral("★") : QStringLiteral("☆"));
    m_form->pinListButton->setVisible(mayPin && !isPinned);
}

} // namespace wordhall
