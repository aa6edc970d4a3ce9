#include "games/spelling/spelling_play.h"

#include "games/shared/narrator.h"
#include "games/spelling/spelling_model.h"

namespace wordhall {

namespace {

/// Scripts read what it says, so it speaks English whatever the settings.
class SpellingNarrator : public Narrator {
public:
    explicit SpellingNarrator(SpellingModel& model) : m_model(model) {}

    std::optional<Problem> begin(Arrival arrival) override;
    std::optional<Prompt> prompt() override;
    void move(const QString& line) override;
    void stop() override { m_model.stop(); }

private:
    QString lessonText() const;
    void tellQuestion();
    /// The last attempt over the word, with a sign between them at each fault.
    void tellDifference();
    void tellMarkedSheet();

    SpellingModel& m_model;
};

std::optional<Problem> SpellingNarrator::begin(Arrival)
{
    m_model.setAsking(SpellingModel::Asking::ByClue);
    if (m_model.state() == SpellingModel::State::NeedsVoice) {
        m_model.stop();
        return Problem{.cause = QStringLiteral(
                           "A test of words with no clue or sentence needs a voice. Take it in "
                           "the window, or leave out --test.")};
    }
    if (m_model.state() == SpellingModel::State::Correcting)
        tellDifference();
    else if (m_model.state() != SpellingModel::State::Spelt)
        tellQuestion();
    connect(&m_model, &SpellingModel::wordStarted, this, &SpellingNarrator::tellQuestion);
    return std::nullopt;
}

std::optional<Narrator::Prompt> SpellingNarrator::prompt()
{
    if (m_model.state() == SpellingModel::State::Spelt)
        m_model.next();
    switch (m_model.state()) {
    case SpellingModel::State::Over:
        tellMarkedSheet();
        return std::nullopt;
    case SpellingModel::State::Teaching:
        return Prompt{lessonText(), Prompt::Kind::Glance};
    case SpellingModel::State::Looking:
        return Prompt{"Look: " + spellingOf(m_model.word()), Prompt::Kind::Glance};
    case SpellingModel::State::Correcting:
        return Prompt{QStringLiteral("Type it right: ")};
    default:
        return Prompt{QStringLiteral("Spell it: ")};
    }
}

void SpellingNarrator::move(const QString& line)
{
    if (m_model.state() <= SpellingModel::State::Looking)
        return m_model.cover();
    const SpellingModel::Outcome outcome = m_model.attempt(line);
    if (outcome == SpellingModel::Outcome::Right) {
        emit said(QStringLiteral("Right!"));
    } else if (outcome == SpellingModel::Outcome::Wrong) {
        emit said(describeAttempt(m_model.attempts().last(), m_model.language()));
        tellDifference();
        if (const QString cause = explainSlip(m_model.attempts().last(), m_model.language());
            !cause.isEmpty())
            emit said(cause);
    } else if (outcome == SpellingModel::Outcome::NotAnAttempt) {
        emit said(QStringLiteral("Please type the word in letters"));
    }
}

QString SpellingNarrator::lessonText() const
{
    QStringList words;
    for (const WordEntry& entry : m_model.lesson().entries())
        words.append(entry.asWritten());
    return m_model.lesson().rule + " Look: " + words.join(", ");
}

void SpellingNarrator::tellQuestion()
{
    if (m_model.state() == SpellingModel::State::Teaching)
        return;
    emit said({});
    emit said(m_model.isReturn() ? QStringLiteral("Once more")
                                 : QStringLiteral("Word %1 of %2")
                                       .arg(m_model.firstAttempts().size() + 1)
                                       .arg(m_model.wordCount()));
    if (!m_model.question().clue.isEmpty())
        emit said(QStringLiteral("Clue: %1").arg(m_model.question().clue));
    if (!m_model.question().gappedSentence.isEmpty())
        emit said(QStringLiteral("Sentence: %1").arg(m_model.question().gappedSentence));
}

void SpellingNarrator::tellDifference()
{
    QStringList typed{QStringLiteral("You wrote:").leftJustified(11)};
    QStringList signs{QString(11, u' ')};
    QStringList wanted{QStringLiteral("The word:").leftJustified(11)};
    for (const MarkedLetter& letter : m_model.differenceOf(m_model.attempts().last())) {
        typed.append(letter.typed.leftJustified(1, u'_'));
        signs.append(QStringView(u" +x|~").at(int(letter.mark)));
        wanted.append(letter.wanted.leftJustified(1));
    }
    for (const QStringList& row : {typed, signs, wanted})
        emit said(row.join(u' '));
}

void SpellingNarrator::tellMarkedSheet()
{
    emit said({});
    if (m_model.mode() == SpellingMode::Placement && !m_model.plan().lesson.isEmpty())
        return emit said("Your first lesson: " + m_model.lesson().title);
    for (const SpellingAttempt& attempt : m_model.firstAttempts())
        emit said(describeAttempt(attempt, m_model.language()));
    const bool isTest = m_model.mode() == SpellingMode::Test;
    emit said(QStringLiteral("Right first time: %1 of %2")
                  .arg(m_model.rightCount())
                  .arg(isTest ? m_model.outOf() : m_model.firstAttempts().size()));
    if (isTest && !m_model.isFinished())
        emit said(QStringLiteral("The test is unfinished."));
    if (m_model.leftOutCount() > 0)
        emit noted(QStringLiteral("Left out for want of a clue or sentence: %1")
                       .arg(m_model.leftOutCount()));
}

/// The launcher gives the day's plan as the options.
Result<PlayMaker> prepareCourse(const PlaySetup& setup)
{
    if (Course::of(setup.words.alphabet().language()).lessons().isEmpty())
        return Problem{.cause = GameText::tr("There is no spelling course in this language.")};
    const CoursePlan plan =
        CoursePlan::fromJson(setup.earlier.isEmpty() ? setup.options : setup.earlier["plan"]);
    return playOf<SpellingPlay>(
        plan.lesson.isEmpty() ? SpellingMode::Placement : SpellingMode::Course, plan)(setup);
}

} // namespace

GameInfo spellingGame()
{
    using enum SpellingMode;
    const auto row = [](SpellingMode mode, ModeInfo::Use use, const QString& title,
                        const QString& shortTitle, const QString& explanation) {
        return ModeInfo{.id = spellingModeId(mode),
                        .title = title,
                        .shortTitle = shortTitle,
                        .explanation = explanation,
                        .prepare = playOf<SpellingPlay>(mode),
                        .kind =
                            mode == Review ? ModeInfo::Kind::Unlisted : ModeInfo::Kind::Ordinary,
                        .use = use};
    };
    return {
        spellingModeId(Practice),
        GameText::tr("Spelling"),
        GameText::tr("Hear a word, spell it, and see just where you slipped."),
        {{.id = spellingModeId(Course),
          .title = GameText::tr("Spelling Course"),
          .shortTitle = GameText::tr("Course"),
          .explanation = GameText::tr("Five minutes a day: the words that are due, then a lesson."),
          .prepare = prepareCourse,
          .use = ModeInfo::Use::SpellingCourse,
          .isSlowToPrepare = true},
         row(Practice, ModeInfo::Use::SpellingPractice, GameText::tr("Spelling"),
             GameText::tr("Practice"),
             GameText::tr("Each slip is marked, and the word comes back.")),
         row(Test, ModeInfo::Use::SpellingTest, GameText::tr("Spelling Test"), GameText::tr("Test"),
             GameText::tr("Each word once, then a marked sheet.")),
         row(Review, ModeInfo::Use::SpellingReview, GameText::tr("Spelling Review"),
             GameText::tr("Review"), GameText::tr("The words that are due today."))}};
}

SpellingPlay::SpellingPlay(const PlaySetup& setup, SpellingMode mode, const CoursePlan& plan)
    : m_model({setup.words, setup.words.secrets(setup.tier)}, setup.random, mode, plan),
      m_isClassTest(mode == SpellingMode::Test && setup.isAssigned)
{
    connect(&m_model, &SpellingModel::changed, this, &Play::changed);
}

bool SpellingPlay::restore(const QJsonObject& state)
{
    if (!m_model.restore(state))
        return false;
    m_wasLeft = m_model.mode() == SpellingMode::Test && hasBegun();
    return true;
}

bool SpellingPlay::hasBegun() const
{
    return !m_model.attempts().isEmpty() ||
           (m_isClassTest && m_model.state() != SpellingModel::State::NeedsVoice);
}

Standing SpellingPlay::standing() const
{
    if (m_model.state() == SpellingModel::State::Over)
        return Standing::Over;
    return hasBegun() ? Standing::Underway : Standing::Unplayed;
}

QList<Outcome> SpellingPlay::outcomes() const
{
    const QString& lesson = m_model.plan().lesson;
    // Its words may be far too hard, so they must not come back for review.
    if (m_model.mode() == SpellingMode::Placement)
        return lesson.isEmpty()
                   ? QList<Outcome>()
                   : QList<Outcome>{{.won = true, .isRanked = false, .lesson = lesson}};
    QList<Outcome> outcomes;
    for (const SpellingAttempt& attempt : m_model.attempts()) {
        outcomes.append(
            {.round = int(outcomes.size()) + 1,
             .secret = attempt.entry,
             .won = attempt.isRight,
             .score = attempt.isRight && attempt.isFirst ? SpellingModel::pointsPerWord : 0,
             .attempt = attempt.typed,
             .isFirstAttempt = attempt.isFirst,
             .outOf = m_model.outOf(),
             .wasShown = attempt.wasShown,
             .wasLeft = m_wasLeft,
             .lesson = m_model.isOfLesson(attempt.entry) ? lesson : QString()});
    }
    if (standing() == Standing::Over && hasBegun())
        outcomes.append(Outcome{.won = m_model.isFinished(),
                                .score = score(),
                                .isRanked = m_model.mode() != SpellingMode::Course,
                                .outOf = m_model.outOf(),
                                .wasLeft = m_wasLeft});
    return outcomes;
}

QList<std::pair<QString, Deck*>> SpellingPlay::decks()
{
    return {{spellingModeId(SpellingMode::Practice), &m_model.deck()}};
}

std::unique_ptr<Narrator> SpellingPlay::makeNarrator()
{
    return std::make_unique<SpellingNarrator>(m_model);
}

} // namespace wordhall
