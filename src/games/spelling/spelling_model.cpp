#include "games/spelling/spelling_model.h"

#include "games/shared/save_fields.h"
#include "words/meanings.h"

#include <QJsonArray>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

bool hasOwnContext(const WordEntry& entry)
{
    return !entry.clue.isEmpty() || !entry.sentence.isEmpty();
}

QList<int> savedWordPlaces(const QJsonValue& value, qsizetype words)
{
    QList<int> places;
    for (const auto& place : value.toArray()) {
        const int at = place.toInt(-1);
        if (at >= 0 && at < words && !places.contains(at))
            places.append(at);
    }
    return places;
}

} // namespace

SpellingModel::SpellingModel(Deck deck, Random random, SpellingMode mode, CoursePlan plan)
    : m_deck(std::move(deck)), m_random(random), m_mode(mode), m_plan(std::move(plan))
{
}

CourseLesson SpellingModel::lesson() const
{
    const Course& course = Course::of(language());
    return course.lessons().value(course.placeOf(m_plan.lesson));
}

SpellingModel::State SpellingModel::state() const
{
    if (m_queue.isEmpty())
        return State::Over;
    if (needsVoice())
        return State::NeedsVoice;
    if (m_plan.teaches && !m_wasTaught && isOfLesson(word()))
        return State::Teaching;
    return m_step == State::Asking && !m_isCovered && mustBeSeen() ? State::Looking : m_step;
}

bool SpellingModel::needsVoice() const
{
    if (m_mode != SpellingMode::Test || m_asking == Asking::ByVoice)
        return false;
    return std::none_of(m_words.begin(), m_words.end(), [this](const WordEntry& entry) {
        return questionFor(entry, language()).hasContext();
    });
}

bool SpellingModel::mustBeSeen() const
{
    if (m_mode == SpellingMode::Test)
        return false;
    if (m_mode == SpellingMode::Placement)
        return Placement(Course::of(language()), m_attempts).needsAWordToCopy();
    if (m_asking == Asking::ByVoice)
        return m_question.soundsLikeAnother && !m_question.hasContext();
    // A word that is shown is no evidence, so a review would never end.
    const bool mayAsk = m_mode >= SpellingMode::Review || hasOwnContext(word());
    return m_asking == Asking::BySight || !mayAsk || !m_question.hasContext();
}

bool SpellingModel::isReturn() const
{
    return !m_queue.isEmpty() && m_returns.at(m_queue.first()) > 0;
}

bool SpellingModel::willReturn() const
{
    return m_wasMissed && !m_queue.isEmpty() &&
           m_returns.at(m_queue.first()) < (m_mode == SpellingMode::Course ? 1 : mostReturns);
}

QList<SpellingAttempt> SpellingModel::firstAttempts() const
{
    QList<SpellingAttempt> first = m_attempts;
    first.removeIf([](const SpellingAttempt& attempt) { return !attempt.isFirst; });
    return first;
}

int SpellingModel::rightCount() const
{
    return int(std::count_if(m_attempts.begin(), m_attempts.end(), [](const auto& attempt) {
        return attempt.isFirst && attempt.isRight;
    }));
}

SpellingDifference SpellingModel::differenceOf(const SpellingAttempt& attempt) const
{
    return differenceFrom(attempt.entry, attempt.typed, language());
}

QList<WordEntry> SpellingModel::dealWords()
{
    if (m_mode == SpellingMode::Placement)
        return {*Placement(Course::of(language()), {}).nextWord(m_random)};
    if (m_mode == SpellingMode::Course) {
        QList<WordEntry> words = lesson().entries();
        m_random.shuffle(words);
        return m_plan.due + words;
    }
    const int longestWhole = m_mode == SpellingMode::Test ? longestWholeTest : longestWholePractice;
    const bool isReview = m_mode == SpellingMode::Review;
    const bool isDrawn = !isReview && m_deck.secrets().size() > longestWhole;
    const qsizetype count = isDrawn ? drawnWords
                                    : std::min<qsizetype>(m_deck.secrets().size(),
                                                          isReview ? longestReview : longestWhole);
    // A review gathers words from many lists, each of which has already had its say.
    const bool capitalsCount = !isReview && capitalsCountIn(m_deck.words());
    QList<WordEntry> words;
    QStringList dealt;
    for (qsizetype at = 0; at < count; ++at) {
        WordEntry entry =
            isDrawn ? m_deck.draw(m_random) : m_deck.words().entry(m_deck.secrets().at(at));
        if (dealt.contains(entry.word))
            continue;
        dealt.append(entry.word);
        entry.capitalsCount = entry.capitalsCount || (capitalsCount && !entry.written.isEmpty());
        words.append(entry);
    }
    if (!isDrawn && !isReview)
        m_random.shuffle(words);
    return words;
}

void SpellingModel::start()
{
    m_words = dealWords();
    m_queue.clear();
    for (int place = 0; place < m_words.size(); ++place)
        m_queue.append(place);
    m_returns.fill(0, m_words.size());
    m_leftOut.clear();
    m_attempts.clear();
    m_wasMissed = false;
    beginWord();
    announceWord();
}

void SpellingModel::beginWord()
{
    m_step = State::Asking;
    m_isCovered = false;
    for (; !m_queue.isEmpty(); m_leftOut.append(m_queue.takeFirst())) {
        m_question = questionFor(word(), language());
        // Many words fit a lesson's sentence, so in silence it needs more to go by.
        if (m_mode >= SpellingMode::Course && m_asking == Asking::ByClue) {
            m_question.clue = hintFor(word(), language());
            if (const qsizetype gap = m_question.gappedSentence.indexOf(u'_');
                gap >= 0 && word().word.size() > 2)
                m_question.gappedSentence.insert(gap, spellingOf(word()).front());
        }
        const bool isHeard = m_asking == Asking::ByVoice && !m_question.soundsLikeAnother;
        if (m_mode != SpellingMode::Test || isHeard || m_question.hasContext() || needsVoice())
            return;
    }
    m_question = {};
}

void SpellingModel::announceWord()
{
    emit changed();
    if (m_queue.isEmpty())
        emit gameEnded();
    else
        emit wordStarted();
}

void SpellingModel::setAsking(Asking asking)
{
    m_wasShown = m_wasShown || (asking != m_asking && state() == State::Looking);
    if (std::exchange(m_asking, asking) == asking || m_queue.isEmpty() || m_step != State::Asking)
        return;
    beginWord();
    announceWord();
}

void SpellingModel::cover()
{
    if (state() == State::Teaching) {
        m_wasTaught = true;
        return announceWord();
    }
    if (state() != State::Looking)
        return;
    m_isCovered = m_wasShown = true;
    emit changed();
}

SpellingModel::Outcome SpellingModel::attempt(const QString& typed)
{
    if (state() != State::Asking && state() != State::Correcting)
        return Outcome::NotAsked;
    if (isAnAttempt(typed))
        return record(typed);
    emit attempted(Outcome::NotAnAttempt);
    return Outcome::NotAnAttempt;
}

void SpellingModel::pass()
{
    if (state() == State::Asking)
        record({});
}

SpellingModel::Outcome SpellingModel::record(const QString& typed)
{
    const bool isRight = isFaultless(differenceFrom(word(), typed, language()));
    m_attempts.append({word(), typed, isRight, m_step == State::Asking && !isReturn(),
                       std::exchange(m_wasShown, false) || (m_plan.teaches && isOfLesson(word()))});
    if (!isMarkedAsItGoes()) {
        m_queue.removeFirst();
        if (m_mode == SpellingMode::Placement)
            continuePlacement();
        beginWord();
        emit attempted(Outcome::Recorded);
        announceWord();
        return Outcome::Recorded;
    }
    m_wasMissed = m_wasMissed || !isRight;
    m_step = isRight ? State::Spelt : State::Correcting;
    const Outcome outcome = isRight ? Outcome::Right : Outcome::Wrong;
    emit changed();
    emit attempted(outcome);
    return outcome;
}

void SpellingModel::next()
{
    if (state() != State::Spelt)
        return;
    const bool returns = willReturn();
    const int place = m_queue.takeFirst();
    m_wasMissed = false;
    if (returns) {
        ++m_returns[place];
        m_queue.insert(std::min<qsizetype>(wordsBeforeReturn, m_queue.size()), place);
    }
    if (m_mode == SpellingMode::Course)
        easeOff();
    beginWord();
    announceWord();
}

void SpellingModel::easeOff()
{
    const QList<SpellingAttempt> first = firstAttempts();
    const bool isInLesson = isOfLesson(first.last().entry);
    const auto isMissedThere = [&](const SpellingAttempt& attempt) {
        return !attempt.isRight && isOfLesson(attempt.entry) == isInLesson;
    };
    if (first.size() - rightCount() >= qsizetype(2) * mostMisses)
        m_queue.clear();
    else if (first.size() >= mostMisses &&
             std::ranges::all_of(first.last(mostMisses), isMissedThere))
        m_queue.removeIf([&](int place) { return isInLesson || place < m_plan.due.size(); });
}

void SpellingModel::continuePlacement()
{
    const Course& course = Course::of(language());
    const Placement placement(course, m_attempts);
    if (const std::optional<WordEntry> next = placement.nextWord(m_random)) {
        m_queue.append(int(m_words.size()));
        m_words.append(*next);
        m_returns.append(0);
    } else {
        m_plan.lesson = course.lessons().at(placement.firstLesson()).id;
    }
}

void SpellingModel::placeAt(qsizetype lesson)
{
    m_plan.lesson = Course::of(language()).lessons().at(lesson).id;
    stop();
}

void SpellingModel::stop()
{
    if (m_queue.isEmpty())
        return;
    m_queue.clear();
    beginWord();
    announceWord();
}

QJsonObject SpellingModel::toJson() const
{
    QJsonArray words;
    for (const WordEntry& entry : m_words)
        words.append(secretToJson(entry));
    QJsonArray attempts;
    for (const SpellingAttempt& attempt : m_attempts) {
        attempts.append(
            QJsonObject{{"word", m_words.indexOf(attempt.entry)}, {"typed", attempt.typed}});
    }
    QJsonObject json{{"words", words},
                     {"attempts", attempts},
                     {"queue", integersToJson(m_queue)},
                     {"returns", integersToJson(m_returns)},
                     {"leftOut", integersToJson(m_leftOut)},
                     {"answered", m_step != State::Asking},
                     {"missed", m_wasMissed},
                     {"shown", m_wasShown || state() == State::Looking},
                     {"random", m_random.toText()}};
    if (m_mode >= SpellingMode::Course) {
        json.insert(u"plan", m_plan.toJson());
        json.insert(u"taught", m_wasTaught);
    }
    return json;
}

bool SpellingModel::restore(const QJsonObject& json)
{
    QList<WordEntry> words;
    for (const auto& saved : json["words"].toArray()) {
        const std::optional<WordEntry> entry = secretFromJson(saved, m_deck.words().alphabet());
        if (!entry || words.size() == longestWholeTest)
            return false;
        words.append(*entry);
    }
    QList<SpellingAttempt> attempts;
    QList<bool> wasAsked(words.size());
    for (const auto& value : json["attempts"].toArray()) {
        const QJsonObject saved = value.toObject();
        const int place = saved["word"].toInt(-1);
        const QString typed = saved["typed"].toString();
        if (place < 0 || place >= words.size() || !(typed.isEmpty() || isAnAttempt(typed)))
            return false;
        attempts.append({words.at(place), typed,
                         isFaultless(differenceFrom(words.at(place), typed, language())),
                         !std::exchange(wasAsked[place], true)});
    }
    if (words.isEmpty())
        return false;

    m_words = std::move(words);
    m_attempts = std::move(attempts);
    m_queue = savedWordPlaces(json["queue"], m_words.size());
    m_leftOut = savedWordPlaces(json["leftOut"], m_words.size());
    m_returns.clear();
    for (qsizetype place = 0; place < m_words.size(); ++place)
        m_returns.append(savedNumber(json["returns"][place], 0, mostReturns));
    m_wasMissed = json["missed"].toBool();
    m_wasShown = json["shown"].toBool();
    m_wasTaught = json["taught"].toBool();
    m_random = Random::fromText(json["random"].toString());
    beginWord();
    if (json["answered"].toBool() && isMarkedAsItGoes() && !m_attempts.isEmpty())
        m_step = m_attempts.last().isRight ? State::Spelt : State::Correcting;
    return true;
}

} // namespace wordhall
