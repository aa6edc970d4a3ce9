#include "ui/games/shared/result_panel.h"

#include "core/limits.h"
#include "storage/stores/audience.h"
#include "ui/sound/sounds.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/celebration.h"
#include "ui/widgets/meaning_text.h"
#include "ui_result_panel.h"
#include "words/built_in_data.h"

#include <QTimer>

#include <array>

namespace wordhall {

ResultPanel::ResultPanel(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::ResultPanel>())
{
    m_form->setupUi(this);
    m_form->nameEdit->setMaxLength(limits::playerNameLength);
    const auto confirmName = [this] {
        saveName();
        m_form->againButton->setFocus();
    };
    connect(m_form->saveNameButton, &QPushButton::clicked, this, confirmName);
    connect(m_form->nameEdit, &QLineEdit::returnPressed, this, confirmName, Qt::QueuedConnection);
    connect(m_form->againButton, &QPushButton::clicked, this, [this] {
        saveName();
        emit playAgainRequested();
    });
    connect(m_form->otherModeButton, &QPushButton::clicked, this, [this] {
        saveName();
        emit modeRequested(m_otherMode);
    });
}

ResultPanel::~ResultPanel() = default;

void ResultPanel::present(GameSession& session, const Summary& summary)
{
    m_session = &session;
    m_form->heading->setText(summary.heading);
    m_form->scoreTiles->setFaces(woodTiles(QString::number(summary.score)));
    m_form->scoreTiles->setAccessibleName(tr("%n point(s)", nullptr, summary.score));
    m_form->details->setText(summary.details);
    m_form->details->setVisible(!summary.details.isEmpty());
    m_form->tableSource->setText(session.words().description());
    m_form->topFive->setTable(session.tableForPlayer(), session.id());
    m_form->againButton->setText(summary.playOnText);
    showFigures(summary.figures);
    showWord(summary.word, summary.wasMissed);
    showStanding(summary.score);
    offerAnotherMode();

    const bool asksName = session.rank() > 0 && summary.asksName && session.player().name.isEmpty();
    m_form->nameBox->setVisible(asksName);
    m_form->nameEdit->setText(session.player().label());
    m_form->nameEdit->selectAll();
    if (asksName)
        m_form->nameEdit->setFocus();
    else
        m_form->againButton->setFocus();

    QStringList spoken{summary.heading, m_form->scoreTiles->accessibleName(),
                       m_form->standing->text()};
    for (const Figure& figure : summary.figures)
        spoken.append(figure.caption + ": " + figure.value);
    spoken << summary.details << m_form->learnWord->text() << m_form->learnMeaning->text();
    spoken.removeAll(QString());
    announce(this, spoken.join(u'\n'));
}

void ResultPanel::showFigures(const QList<Figure>& figures)
{
    const std::array values{m_form->figure1, m_form->figure2, m_form->figure3};
    const std::array captions{m_form->caption1, m_form->caption2, m_form->caption3};
    for (size_t at = 0; at < values.size(); ++at) {
        const Figure figure = figures.value(qsizetype(at));
        values.at(at)->setText(figure.value);
        captions.at(at)->setText(figure.caption);
        values.at(at)->parentWidget()->setVisible(!figure.value.isEmpty());
    }
}

void ResultPanel::showWord(WordEntry word, bool wasMissed)
{
    const QString& language = m_session->words().words.alphabet().language();
    const Result<const Lexicon*> lexicon = builtInLexicon(language);
    const std::optional<WordId> known = lexicon ? (*lexicon)->find(word.word) : std::nullopt;
    const Familiarity rarestKnown = audienceOf(m_session->player()) == Audience::Child
                                        ? Familiarity::Common
                                        : Familiarity::Uncommon;
    const bool mayBeNew = !known || (*lexicon)->familiarity(*known) > rarestKnown;
    if (!mayBeNew && !wasMissed)
        word = {};
    m_form->learnCaption->setText(mayBeNew ? tr("Worth learning") : tr("The last word"));
    m_form->learnCard->setVisible(!word.word.isEmpty());
    m_form->learnWord->setText(word.asWritten());
    m_form->learnMeaning->setText(word.word.isEmpty() ? QString() : shortMeaning(word, language));
    m_form->hearButton->setWord(word.asWritten(), language);
}

void ResultPanel::showStanding(int score)
{
    const int rank = m_session->rank();
    const bool isBest = m_session->isPersonalBest();
    const QList<ScoreEntry> entries = m_session->tableForPlayer().entries;
    QString standing;
    if (isBest)
        standing = tr("A new personal best!");
    else if (rank > 0)
        standing = tr("Number %1 in the top five!").arg(rank);
    else if (score > 0 && entries.size() == ScoreStore::tableSize && entries.last().score >= score)
        standing =
            tr("%n point(s) short of the top five", nullptr, entries.last().score - score + 1);
    m_form->standing->setText(standing);
    m_form->standing->setVisible(!standing.isEmpty());
    setRole(m_form->standing, isBest || rank > 0 ? "success" : "muted");
    if (m_session->wasOver() || (!isBest && rank == 0))
        return;
    m_form->scoreTiles->celebrate();
    playSound(Sound::Win);
    // The burst needs the tiles' place, which is known once the panel has been laid out.
    QTimer::singleShot(0, this, [this, isBest] {
        Celebration::play(m_form->scoreTiles,
                          isBest ? Celebration::Size::Grand : Celebration::Size::Small);
    });
}

void ResultPanel::offerAnotherMode()
{
    const QString& id = m_session->mode().id;
    GameInfo game = gameOfMode(id).value_or(GameInfo());
    game.modes.removeIf([](const ModeInfo& mode) { return mode.kind != ModeInfo::Kind::Ordinary; });
    const qsizetype at = game.modeIds().indexOf(id);
    const bool offers = at >= 0 && game.modes.size() > 1;
    m_form->otherModeButton->setVisible(offers);
    if (!offers)
        return;
    const ModeInfo& next = game.modes.at((at + 1) % game.modes.size());
    m_otherMode = next.id;
    m_form->otherModeButton->setText(next.shortTitle + " →");
    m_form->otherModeButton->setToolTip(next.explanation);
}

void ResultPanel::saveName()
{
    if (!m_session || m_form->nameBox->isHidden())
        return;
    m_session->nameScore(m_form->nameEdit->text());
    m_form->nameBox->hide();
    m_form->topFive->setTable(m_session->tableForPlayer(), m_session->id());
}

void ResultPanel::keepTypedName()
{
    if (m_form->nameEdit->isModified())
        saveName();
}

} // namespace wordhall
