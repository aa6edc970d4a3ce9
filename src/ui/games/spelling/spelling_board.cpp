#include "ui/games/spelling/spelling_board.h"

#include "games/spelling/spelling_keys.h"
#include "ui/sound/sounds.h"
#include "ui/sound/speaker.h"
#include "ui_spelling_board.h"

#include <QKeyEvent>

#include <algorithm>

namespace wordhall {
namespace {

using SpellingState = SpellingModel::State;

void showShortened(QLabel& label, const QString& text)
{
    constexpr qsizetype longest = 160;
    label.setText(text.size() > longest ? text.left(longest) + u'…' : text);
    label.setVisible(!text.isEmpty());
}

} // namespace

SpellingBoard::SpellingBoard(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::SpellingBoard>())
{
    m_form->setupUi(this);
    m_form->hearButton->setAccessibleName(tr("Hear it again"));
    m_form->hearButton->setToolTip(tr("Hear it again (Ctrl+R)"));
    m_form->hearButton->setShortcut(Qt::CTRL | Qt::Key_R);
    connect(m_form->goButton, &QPushButton::clicked, this, &SpellingBoard::go);
    connect(m_form->passButton, &QPushButton::clicked, this, [this] { m_model->pass(); });
    connect(m_form->eraseButton, &QPushButton::clicked, m_form->attempt, &QLineEdit::backspace);
    connect(m_form->shiftButton, &QPushButton::toggled, m_form->keyboard,
            &SpellingKeyboard::setShifted);
    connect(m_form->keyboard, &SpellingKeyboard::typed, this, &SpellingBoard::type);
    connect(m_form->slowerButton, &QPushButton::clicked, this, [this] {
        speaker().say(m_model->question().spokenWord, m_model->language(), Speaker::Pace::Slower);
    });
    connect(m_form->lookFirst, &QCheckBox::clicked, this, [this](bool looksFirst) {
        chooseAsking();
        emit looksFirstChosen(looksFirst);
    });
    connect(&speaker(), &Speaker::voicesFound, this, [this](const QString& language) {
        if (m_model && language == m_model->language())
            chooseAsking();
    });
}

SpellingBoard::~SpellingBoard() = default;

void SpellingBoard::bind(SpellingModel& model, const QString& keyboardLayout, bool looksFirst)
{
    m_model = &model;
    m_form->lookFirst->setChecked(looksFirst);
    m_form->keyboard->setKeys(spellingKeysFor(model.deck()), keyboardLayout, model.language());
    chooseAsking();
    connect(&model, &SpellingModel::changed, this, &SpellingBoard::refresh);
    connect(&model, &SpellingModel::wordStarted, this, &SpellingBoard::askWord);
    connect(&model, &SpellingModel::attempted, this, &SpellingBoard::answer);
    connect(&model, &SpellingModel::gameEnded, this, [] { speaker().stop(); });
    askWord();
}

void SpellingBoard::chooseAsking()
{
    const std::optional<QStringList> voices = speaker().voicesFor(m_model->language());
    m_hasVoice = voices ? std::optional(!voices->isEmpty()) : std::nullopt;
    const bool looksFirst = m_form->lookFirst->isChecked() && mayLookFirst();
    using enum SpellingModel::Asking;
    const SpellingModel::Asking inSilence =
        m_model->mode() >= SpellingMode::Review ? ByClue : BySight;
    const auto asked = [this] {
        return m_model->state() == SpellingState::Asking ? m_model->word().word : QString();
    };
    const QString word = asked();
    const QString typed = m_form->attempt->text();
    m_model->setAsking(looksFirst ? BySight : (m_hasVoice == false ? inSilence : ByVoice));
    // The search for a voice may end while the player is typing.
    if (!word.isEmpty() && asked() == word)
        m_form->attempt->setText(typed);
    refresh();
    if (m_hasVoice == false)
        emit voiceMissing();
}

bool SpellingBoard::mayLookFirst() const
{
    return m_model->mode() == SpellingMode::Practice || m_model->mode() == SpellingMode::Review;
}

QString SpellingBoard::spokenQuestion() const
{
    const QString& word = m_model->question().spokenWord;
    const QString& sentence = m_model->question().sentence;
    return sentence.isEmpty() || sentence == word ? word : word + ". " + sentence;
}

void SpellingBoard::askWord()
{
    m_form->attempt->setText({});
    m_form->shiftButton->setChecked(false);
    if (m_model->state() != SpellingState::Over && m_model->state() != SpellingState::Teaching)
        speaker().say(spokenQuestion(), m_model->language());
}

void SpellingBoard::go()
{
    if (m_model->state() == SpellingState::Looking)
        m_model->cover();
    else if (m_model->state() == SpellingState::Spelt)
        m_model->next();
    else
        m_model->attempt(m_form->attempt->text());
}

void SpellingBoard::type(const QString& text)
{
    // The first letter covers the word, as a hand would.
    m_model->cover();
    if (m_model->state() == SpellingState::Asking || m_model->state() == SpellingState::Correcting)
        m_form->attempt->insert(text);
    m_form->shiftButton->setChecked(false);
}

void SpellingBoard::keyPressEvent(QKeyEvent* event)
{
    const QString text = event->text();
    const bool isLetter = !text.isEmpty() && text.at(0).isPrint() && !text.at(0).isSpace();
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // A held key must not skip the result that it has just brought up.
        if (!event->isAutoRepeat())
            (button ? button : m_form->goButton)->click();
    } else if (m_model && isLetter) {
        type(text);
        if (m_form->attempt->isVisible())
            m_form->attempt->setFocus();
    } else if (event->key() == Qt::Key_Backspace) {
        m_form->attempt->backspace();
    } else {
        event->ignore();
    }
}

void SpellingBoard::answer(SpellingModel::Outcome outcome)
{
    if (outcome == SpellingModel::Outcome::NotAnAttempt) {
        m_form->message->say(tr("Type the word in letters."), MessageLabel::Tone::Bad);
    } else if (outcome == SpellingModel::Outcome::Right) {
        m_form->word->celebrate();
        playSound(Sound::Hit);
    } else if (outcome == SpellingModel::Outcome::Wrong) {
        m_form->attempt->setText({});
        playSound(Sound::Miss);
        // A child who cannot read the rule yet hears it.
        if (m_model->mode() == SpellingMode::Course && !m_form->cause->text().isEmpty())
            speaker().say(m_form->cause->text(), m_model->language());
    }
}

void SpellingBoard::refresh()
{
    const SpellingState state = m_model->state();
    if (state == SpellingState::Over || state == SpellingState::NeedsVoice ||
        state == SpellingState::Teaching)
        return;
    const bool showsWord = state == SpellingState::Looking || state == SpellingState::Spelt;
    const bool corrects = state == SpellingState::Correcting;
    const QString word = spellingOf(m_model->word());
    const TileLook look = state == SpellingState::Spelt ? TileLook::Right : TileLook::Wood;
    // Hidden widgets are emptied too, because a screen reader can still explore them.
    m_form->word->setFaces(tilesAsWritten(showsWord ? word : QString(), look));
    m_form->word->setAccessibleName(
        showsWord ? word + ": " + word.split(QString(), Qt::SkipEmptyParts).join(u' ') : QString());
    m_form->difference->setDifference(corrects ? m_model->differenceOf(m_model->attempts().last())
                                               : SpellingDifference());
    m_form->cause->setText(corrects ? explainSlip(m_model->attempts().last(), m_model->language())
                                    : QString());
    m_form->cause->setHidden(m_form->cause->text().isEmpty());
    m_form->stage->setCurrentWidget(corrects ? m_form->differencePage : m_form->questionPage);
    m_form->answer->setCurrentWidget(showsWord ? m_form->wordPage : m_form->typingPage);
    m_form->boardColumn->setStretchFactor(m_form->stage, corrects ? 7 : 5);
    m_form->boardColumn->setStretchFactor(m_form->answer, corrects ? 2 : 4);
    m_form->passButton->setVisible(state == SpellingState::Asking);
    m_form->eraseButton->setEnabled(!showsWord);
    if (showsWord)
        m_form->goButton->setText(state == SpellingState::Spelt ? tr("Next word") : tr("Cover it"));
    else
        m_form->goButton->setText(!m_model->isMarkedAsItGoes() ? tr("Next word") : tr("Check"));
    setFocusProxy(showsWord ? static_cast<QWidget*>(m_form->word) : m_form->attempt);
    focusProxy()->setFocus();
    showProgress();
    showQuestion();
    showInstruction();
}

void SpellingBoard::showProgress()
{
    using Bead = RoundTrack::Bead;
    QList<Bead> beads;
    for (const SpellingAttempt& attempt : m_model->firstAttempts()) {
        const Bead marked = attempt.isRight ? Bead::Right : Bead::Missed;
        beads.append(m_model->isMarkedAsItGoes() ? marked : Bead::Answered);
    }
    const bool isNew =
        m_model->state() == SpellingState::Looking || m_model->state() == SpellingState::Asking;
    m_form->wordCount->setText(
        m_model->isReturn()
            ? tr("Once more")
            : tr("Word %1 of %2").arg(beads.size() + int(isNew)).arg(m_model->wordCount()));
    const bool isPlacing = m_model->mode() == SpellingMode::Placement;
    if (isPlacing)
        m_form->wordCount->setText(tr("Finding your first lesson"));
    beads.resize(std::max(m_model->wordCount(), isPlacing ? Placement::usualLength : 0),
                 Bead::Ahead);
    m_form->track->setBeads(beads);
}

void SpellingBoard::showQuestion()
{
    const SpellingQuestion& question = m_model->question();
    const WordEntry entry = m_model->word();
    const bool isSpelt = m_model->state() == SpellingState::Spelt;
    const bool mayHear = m_hasVoice != false;
    QString lead = isSpelt ? question.sentence : question.gappedSentence;
    QString clue = question.clue;
    if (lead.isEmpty())
        std::swap(lead, clue);
    if (lead.isEmpty())
        lead = mayHear ? tr("Listen, then spell.") : tr("Look, cover, then spell.");
    showShortened(*m_form->sentence, lead);
    showShortened(*m_form->clue, clue);
    m_form->picture->setWord(entry.word, m_model->language());
    m_form->hearButton->setWord(mayHear ? spokenQuestion() : QString(), m_model->language());
    m_form->hearWordButton->setWord(mayHear ? question.spokenWord : QString(), m_model->language());
    m_form->slowerButton->setVisible(mayHear);
    m_form->lookFirst->setVisible(mayHear && mayLookFirst());
}

void SpellingBoard::showInstruction()
{
    MessageLabel& message = *m_form->message;
    const SpellingState state = m_model->state();
    if (state == SpellingState::Spelt) {
        message.say(m_model->willReturn() ? tr("That's it. This word will come back.")
                                          : tr("Right!"),
                    MessageLabel::Tone::Good);
    } else if (state == SpellingState::Correcting) {
        const QString instruction = tr("Look at the marks, then type it right.");
        const QString verdict = describeAttempt(m_model->attempts().last(), m_model->language());
        message.say(instruction, MessageLabel::Tone::Plain,
                    verdict + ". " + m_form->cause->text() + u' ' + instruction);
    } else if (state == SpellingState::Looking) {
        message.say(tr("Look closely, then cover it."));
    } else if (!m_hasVoice.has_value()) {
        message.say(tr("Starting the voice…"));
    } else {
        // With a voice, a screen reader must not talk over the word.
        const QString question = m_form->sentence->text() + u' ' + m_form->clue->text();
        message.say(*m_hasVoice ? QString() : tr("Type the word."), MessageLabel::Tone::Plain,
                    *m_hasVoice ? QString() : question + u' ' + tr("Type the word."));
    }
}

} // namespace wordhall
