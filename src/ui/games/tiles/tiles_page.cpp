#include "ui/games/tiles/tiles_page.h"

#include "core/letter_case.h"
#include "ui/games/tiles/hand_card.h"
#include "ui/games/tiles/word_spotlight.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/sound/sounds.h"
#include "ui/widgets/celebration.h"
#include "ui_page_header.h"
#include "ui_tiles_page.h"

#include <QMenu>

#include <algorithm>
#include <utility>

namespace wordhall {

TilesPage::TilesPage(Storage& storage)
    : GamePage(storage), m_form(std::make_unique<Ui::TilesPage>())
{
    m_form->setupUi(this);
    addHeader(WordsButton::Tiers::DictionaryOnly);
    m_form->bagButton->setMenu(new QMenu(this));
    for (int seat = 0; seat < mostPlayers; ++seat) {
        m_cards.append(new HandCard(this));
        m_form->handRow->addWidget(m_cards.last());
    }

    connect(m_form->bagButton->menu(), &QMenu::aboutToShow, this, &TilesPage::fillBagMenu);
    connect(m_form->dealButton, &QPushButton::clicked, this, &TilesPage::deal);
    connect(m_form->roster, &RosterPanel::refused, this, [this](const QString& reason) {
        m_form->message->say(reason, MessageLabel::Tone::Bad);
    });
}

TilesPage::~TilesPage() = default;

void TilesPage::bind()
{
    const TableRules& rules = play().rules();
    TilesTable& table = play().table();
    TilesContest& contest = play().contest();
    m_form->roster->setTable(table, rules.playersFind);
    m_form->contest->bind(contest);
    connect(&table, &TilesTable::rosterChanged, this, &TilesPage::showTable);
    // Queued, so that the winner's card is in its place and the scores are stored.
    connect(&table, &TilesTable::decided, this, &TilesPage::celebrateWinners, Qt::QueuedConnection);
    connect(&contest, &TilesContest::changed, this, &TilesPage::present);
    connect(&contest, &TilesContest::timeRanOut, this, [this] {
        // The Enter that was meant for a last word must not deal again or start the next clock.
        setFocus();
        m_showsTimeUp = true;
        emit notice(tr("Time is up!"));
    });

    if (rules.sharesRack)
        header().wordsButton->setUp(storage(), WordsButton::Tiers::All);
    else
        m_form->clockBox->addItem(tr("No clock"), 0);
    for (const int minutes : {1, 2, 3, 5})
        m_form->clockBox->addItem(tr("%n minute(s)", nullptr, minutes), 60 * minutes);
    m_form->clockBox->setCurrentIndex(
        std::max(0, m_form->clockBox->findData(contest.options().secondsPerTurn)));
    m_form->clockBox->setVisible(rules.playersFind);
    m_form->equalHands->setChecked(contest.options().style == DealStyle::EqualHands);
    m_form->equalHands->setVisible(rules.playersFind && !rules.sharesRack);
    m_form->bagButton->setVisible(!rules.sharesRack);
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
    const bool underway = play().contest().isUnderway();
    header().wordsButton->setEnabled(!underway);
    m_form->bagButton->setEnabled(!underway);
    m_form->stack->setCurrentWidget(underway ? m_form->contestPage : m_form->tablePage);
    if (underway) {
        m_form->contest->showTurn();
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
        play().contest().isUnderway() || play().rules().sharesRack ? std::nullopt
                                                                   : bagFileKindOf(path);
    if (kind)
        loadBagFile(*kind, path);
    return kind.has_value();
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
    const ContestOptions options{m_form->equalHands->isChecked() ? DealStyle::EqualHands
                                                                 : DealStyle::Plain,
                                 m_form->clockBox->currentData().toInt()};
    TilesTable& table = play().table();
    if (const std::optional<Problem> problem = play().deal(options))
        return m_form->message->say(problem->message(), MessageLabel::Tone::Bad);
    const QList<Hand>& hands = table.hands();
    // With nobody to hide the tiles from, there is nothing to wait for.
    if (std::ranges::count_if(
            hands, [](const Hand& hand) { return hand.seat.kind == PlayerKind::Person; }) == 1)
        play().contest().beginTurn();
    for (int seat = 0; !play().rules().playersFind && seat < hands.size(); ++seat)
        m_cards.at(seat)->dealIn(seat, int(hands.size()));
}

void TilesPage::showTable()
{
    const TilesTable& table = play().table();
    const bool decided = !table.winners().isEmpty();
    QList<Hand> hands = decided ? table.hands() : QList<Hand>();
    for (const Seat& seat : decided ? QList<Seat>() : table.activeSeats())
        hands.append({seat});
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
    const TilesContest& contest = play().contest();
    const RackSolver& solver = play().table().solver();
    const TableRules& rules = play().rules();
    HandCard::Content card{hand.seat.name, hand.won};
    if (!rules.sharesRack || hand.tiles.isEmpty())
        card.tiles = hand.tiles.isEmpty() ? QList<TileFace>(handSize)
                                          : valuedTiles(hand.tiles, solver.values());
    const auto [offered, hidden] = OfferedWords(
        !rules.playersFind || hand.tiles.isEmpty() ? hand.words : contest.missedWords(seat),
        solver.words());
    if (hand.tiles.isEmpty()) {
        card.summary = tr("Waiting for the deal");
    } else if (!rules.playersFind) {
        const auto familiar = int(std::ranges::count_if(offered, &ScoredWord::isFamiliar));
        card.sections = {{{}, offered}};
        card.summary = withHiddenCount(tr("%n word(s)", nullptr, int(hand.words.size())), hidden) +
                       u'\n' + tr("%n familiar, in bold", nullptr, familiar);
    } else {
        const QList<ScoredWord> found = contest.foundWords(seat);
        card.sections = {{tr("Missed"), offered}, {tr("Found"), found, contest.soleFinds(seat)}};
        card.summary =
            rules.sharesRack
                ? tr("%Ln point(s)", nullptr, contest.haul(seat).total)
                : withHiddenCount(tr("Found %1 of %2").arg(found.size()).arg(hand.words.size()),
                                  hidden) +
                      u'\n' + tr("Luckier than %1% of hands").arg(hand.luck);
        // People know what they found, unless there is a rival's list to compare it with.
        if (hand.seat.kind != PlayerKind::Person || rules.sharesRack)
            card.sections.swapItemsAt(0, 1);
    }
    m_cards.at(seat)->present(card, solver.alphabet());
}

QString TilesPage::verdict() const
{
    const QStringList winners = play().table().winners();
    // QLocale's list formatting would read a name such as "%1" as a placeholder.
    const QString verdict =
        winners.size() > 1 ? tr("It is a tie! Congratulations to %1 and %2.")
                                 .arg(winners.first(winners.size() - 1).join(", "), winners.last())
        : play().rules().sharesRack
            ? tr("%1 wins the race!").arg(winners.first())
            : tr("Congratulations, %1! You have the most words.").arg(winners.first());
    return verdict + raceNews();
}

QString TilesPage::raceNews() const
{
    const std::optional<Puzzle>& rack = play().table().sharedRack();
    if (!rack)
        return {};
    const QString& language = play().table().solver().alphabet().language();
    const QString longest = rack->words.at(rack->longestWord()).word;
    const QString place = session().rank() == 0 ? QString()
                          : session().isPersonalBest()
                              ? tr("A personal best!")
                              : tr("Number %1 in the top five!").arg(session().rank());
    const QString whose = place.isEmpty() ? QString() : u' ' + session().player().label() + ": ";
    return whose + place + u'\n' + upperCased(longest, language) + " · " +
           briefMeaning(longest, language) + u'\n' +
           tr("◆ marks a word that only one player found.");
}

void TilesPage::celebrateWinners()
{
    if (play().rules().sharesRack)
        showTable();
    const QList<Hand>& hands = play().table().hands();
    for (int seat = 0; seat < hands.size(); ++seat) {
        if (hands.at(seat).won && hands.at(seat).seat.kind == PlayerKind::Person) {
            playSound(Sound::Win);
            return Celebration::play(m_cards.at(seat), Celebration::Size::Small);
        }
    }
}

} // namespace wordhall
