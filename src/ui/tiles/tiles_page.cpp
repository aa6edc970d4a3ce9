#include "ui/tiles/tiles_page.h"

#include "ui/files/file_dialogs.h"
#include "ui/sound/sounds.h"
#include "ui/tiles/hand_card.h"
#include "ui/tiles/player_names.h"
#include "ui/widgets/celebration.h"
#include "ui_tiles_page.h"

#include <QMenu>

#include <algorithm>
#include <utility>

namespace wordhall {

TilesPage::TilesPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::TilesPage>())
{
    m_form->setupUi(this);
    wireHeader();
    m_form->wordsButton->setUp(storage, WordsButton::Tiers::DictionaryOnly);
    m_form->bagButton->setMenu(new QMenu(this));
    for (int seat = 0; seat < mostPlayers; ++seat) {
        m_cards.append(new HandCard(this));
        m_form->handRow->addWidget(m_cards.last());
    }
    m_form->clockBox->addItem(tr("No clock"), 0);
    for (const int minutes : {1, 2, 3, 5})
        m_form->clockBox->addItem(tr("%n minute(s)", nullptr, minutes), 60 * minutes);

    connect(m_form->bagButton->menu(), &QMenu::aboutToShow, this, &TilesPage::fillBagMenu);
    connect(m_form->challenge, &ChallengePanel::timeRanOut, this, [this] {
        // The Enter that was meant for a last word must not deal again or start the next clock.
        setFocus();
        m_showsTimeUp = true;
        emit notice(tr("Time is up!"));
    });
    connect(m_form->dealButton, &QPushButton::clicked, this, &TilesPage::deal);
    connect(m_form->roster, &RosterPanel::refused, this, [this](const QString& reason) {
        m_form->message->say(reason, MessageLabel::Tone::Bad);
    });
}

TilesPage::~TilesPage() = default;

void TilesPage::bind()
{
    const bool isChallenge = play().mode() == TilesMode::Challenge;
    TilesTable& table = play().table();
    m_form->roster->setTable(table, isChallenge);
    while (!session().wasResumed() && table.roster().size() < fewestPlayers) {
        const bool wantsOpponent = isChallenge && !table.roster().isEmpty();
        m_form->roster->addPlayer(wantsOpponent ? PlayerKind::EasyComputer : PlayerKind::Person);
    }
    m_form->challenge->bind(table, play().challenge());
    connect(&table, &TilesTable::rosterChanged, this, &TilesPage::showTable);
    // Queued, so that the winner's card is in its place.
    connect(&table, &TilesTable::decided, this, &TilesPage::celebrateWinners, Qt::QueuedConnection);
    connect(&play().challenge(), &TilesChallenge::changed, this, &TilesPage::present);

    const ChallengeOptions& options = play().challenge().options();
    m_form->equalHands->setChecked(options.style == DealStyle::EqualHands);
    m_form->clockBox->setCurrentIndex(
        std::max(0, m_form->clockBox->findData(options.secondsPerTurn)));
    m_form->equalHands->setVisible(isChallenge);
    m_form->clockBox->setVisible(isChallenge);
    reportBag();
}

void TilesPage::reportBag()
{
    const TilesSetup& tiles = play().tiles();
    const QString loaded = request().options["loaded"].toString();
    if (loaded.isEmpty())
        return;
    const QString line =
        loaded == u"tiles" ? tr("The bag now holds the %n tile(s) of %1.", nullptr,
                                play().table().fullBag().size())
                                 .arg(tiles.choice.tilesName)
                           : tr("The letter values now come from %1.").arg(tiles.choice.scoresName);
    emit notice((QStringList{line} + tiles.notices).join(u'\n'));
}

void TilesPage::present()
{
    if (std::exchange(m_showsTimeUp, false))
        emit notice({});
    const bool underway = play().challenge().isUnderway();
    m_form->wordsButton->setEnabled(!underway);
    m_form->bagButton->setEnabled(!underway);
    m_form->stack->setCurrentWidget(underway ? m_form->challengePage : m_form->tablePage);
    if (underway) {
        m_form->challenge->showTurn();
        return;
    }
    m_form->dealButton->setFocus();
    showTable();
}

void TilesPage::fillBagMenu()
{
    QMenu* menu = m_form->bagButton->menu();
    menu->clear();
    const TileChoice& choice = play().tiles().choice;
    const auto offer = [&](BagFileKind kind, const QString& text, const QString& inUse) {
        const QString suffix = inUse.isEmpty() ? QString() : " (" + withoutMnemonics(inUse) + ")";
        menu->addAction(text + suffix, this, [this, kind] {
            const QString filter =
                tr("Tile and score files") + " (*.txt *.TXT *.csv *.dat *.json *.pkl)";
            if (const QString path = askForFile(this, filter); !path.isEmpty())
                loadBagFile(kind, path);
        });
    };
    offer(BagFileKind::Tiles, tr("Load a tile file…"), choice.tilesName);
    offer(BagFileKind::Scores, tr("Load a score file…"), choice.scoresName);
    const QString language = session().words().words.alphabet().language();
    if (TileChoice international; international.takeNamedSet("international", language)) {
        menu->addAction(tr("Use the international tiles"), this, [this, international] {
            restartWith({{"choice", international.toJson()}});
        });
    }
    QAction* standard = menu->addAction(tr("Use the standard tiles"), this, [this] {
        restartWith({{"choice", TileChoice().toJson()}});
    });
    standard->setEnabled(choice.tiles || choice.scores);
}

bool TilesPage::takeFile(const QString& path)
{
    const std::optional<BagFileKind> kind =
        play().challenge().isUnderway() ? std::nullopt : bagFileKindOf(path);
    if (kind)
        loadBagFile(*kind, path);
    return kind.has_value();
}

QString TilesPage::refusalOf(const QString& screen) const
{
    return play().challenge().isOnTheClock() && screen == screen::finder
               ? tr("The Word Finder is closed while the clock runs.")
               : QString();
}

void TilesPage::loadBagFile(BagFileKind kind, const QString& path)
{
    TileChoice choice = play().tiles().choice;
    const QString language = session().words().words.alphabet().language();
    if (const auto problem = kind == BagFileKind::Tiles ? choice.readTiles(path, language)
                                                        : choice.readScores(path, language)) {
        emit notice(problem->message());
        return;
    }
    restartWith(
        {{"choice", choice.toJson()}, {"loaded", kind == BagFileKind::Tiles ? "tiles" : "scores"}});
}

void TilesPage::deal()
{
    const ChallengeOptions options{m_form->equalHands->isChecked() ? DealStyle::EqualHands
                                                                   : DealStyle::Plain,
                                   m_form->clockBox->currentData().toInt()};
    TilesTable& table = play().table();
    if (const auto problem = play().mode() == TilesMode::Classic
                                 ? table.play()
                                 : play().challenge().start(options)) {
        m_form->message->say(problem->message(), MessageLabel::Tone::Bad);
        return;
    }
    for (int seat = 0; play().mode() == TilesMode::Classic && seat < table.hands().size(); ++seat)
        m_cards.at(seat)->dealIn(seat, int(table.hands().size()));
}

void TilesPage::showTable()
{
    const TilesTable& table = play().table();
    const bool decided = !table.winners().isEmpty();
    QList<Hand> hands = decided ? table.hands() : QList<Hand>();
    for (const QString& player : decided ? QStringList() : table.activePlayers())
        hands.append({player});
    for (int seat = 0; seat < m_cards.size(); ++seat) {
        m_cards.at(seat)->setVisible(seat < hands.size());
        if (seat < hands.size())
            showHand(seat, hands.at(seat));
    }
    m_form->dealButton->setText(decided ? tr("Deal again") : tr("Deal"));
    if (decided)
        m_form->message->say(verdict(), MessageLabel::Tone::Good);
    else
        m_form->message->say(tr("Tick 2 to 4 players, then deal."));
}

void TilesPage::showHand(int seat, const Hand& hand)
{
    const TilesTable& table = play().table();
    const RackSolver& solver = table.solver();
    HandCard::Content card{hand.player, table.winners().contains(hand.player)};
    card.tiles =
        hand.tiles.isEmpty() ? QList<TileFace>(handSize) : valuedTiles(hand.tiles, solver.values());
    const bool isClassic = play().mode() == TilesMode::Classic;
    const QList<ScoredWord> listed =
        isClassic || hand.tiles.isEmpty() ? hand.words : play().challenge().missedWords(seat);
    const QList<ScoredWord> offered = OfferedWords(listed, solver.words()).words;
    const int hidden = int(listed.size() - offered.size());
    if (hand.tiles.isEmpty()) {
        card.summary = tr("Waiting for the deal");
    } else if (isClassic) {
        const auto familiar =
            int(std::count_if(offered.begin(), offered.end(),
                              [](const ScoredWord& word) { return word.isFamiliar(); }));
        card.sections = {{{}, offered}};
        card.summary = withHiddenCount(tr("%n word(s)", nullptr, int(listed.size())), hidden) +
                       u'\n' + tr("%n familiar, in bold", nullptr, familiar);
    } else {
        const QList<ScoredWord> found = play().challenge().foundWords(seat);
        card.sections = {{tr("Missed"), offered}, {tr("Found"), found}};
        card.summary =
            withHiddenCount(tr("Found %1 of %2").arg(found.size()).arg(hand.words.size()), hidden) +
            u'\n' + tr("Luckier than %1% of hands").arg(play().challenge().luck(seat));
        // People know what they found; of a computer player, that is the interesting part.
        if (table.kindOf(hand.player) != PlayerKind::Person)
            card.sections.swapItemsAt(0, 1);
    }
    m_cards.at(seat)->present(card, solver.alphabet());
}

QString TilesPage::verdict() const
{
    const QStringList& winners = play().table().winners();
    return winners.size() == 1
               ? tr("Congratulations, %1! You have the most words.").arg(winners.first())
               : tieVerdict(winners);
}

void TilesPage::celebrateWinners()
{
    const TilesTable& table = play().table();
    for (int seat = 0; seat < table.hands().size(); ++seat) {
        const QString& player = table.hands().at(seat).player;
        if (table.winners().contains(player) && table.kindOf(player) == PlayerKind::Person) {
            playSound(Sound::Win);
            return Celebration::play(m_cards.at(seat), Celebration::Size::Small);
        }
    }
}

} // namespace wordhall
