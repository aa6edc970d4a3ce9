#include "ui/tiles/tiles_page.h"

#include "ui/files/file_dialogs.h"
#include "ui/tiles/hand_card.h"
#include "ui_tiles_page.h"

#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>

namespace wordhall {

namespace {

// A tile file with a bad row must get that row's error, not be taken for a word list.
bool startsLikeTileFile(const QString& path)
{
    static const QRegularExpression firstRow(QStringLiteral(R"(\A\s*[\p{L}?][,;:\t ]+\d)"));
    const Result<QByteArray> bytes = readFileBytes(path, limits::tileFileBytes);
    const Result<DecodedText> decoded = bytes ? decodeText(*bytes, path) : bytes.problem();
    // A frequency list may open with "a 123456" too, but its other lines hold longer words.
    static const QRegularExpression wordRow(QStringLiteral(R"(^ *\p{L}{2})"),
                                            QRegularExpression::MultilineOption);
    return decoded && decoded->text.contains(firstRow) && !decoded->text.contains(wordRow);
}

} // namespace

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
    m_form->challenge->setPlay(play());
    connect(&table, &TilesTable::rosterChanged, this, &TilesPage::showTable);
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
    const auto offer = [&](BagFile kind, const QString& text, const QString& inUse) {
        const QString suffix = inUse.isEmpty() ? QString() : " (" + withoutMnemonics(inUse) + ")";
        menu->addAction(text + suffix, this, [this, kind] {
            const QString filter =
                tr("Tile and score files") + " (*.txt *.TXT *.csv *.dat *.json *.pkl)";
            if (const QString path = askForFile(this, filter); !path.isEmpty())
                loadBagFile(kind, path);
        });
    };
    offer(BagFile::Tiles, tr("Load a tile file…"), choice.tilesName);
    offer(BagFile::Scores, tr("Load a score file…"), choice.scoresName);
    QAction* standard = menu->addAction(tr("Use the standard tiles"), this, [this] {
        restartWith({{"choice", TileChoice().toJson()}});
    });
    standard->setEnabled(choice.tiles || choice.scores);
}

bool TilesPage::takeFile(const QString& path)
{
    const bool readsAsTiles = readTileFile(path) || startsLikeTileFile(path);
    if (play().challenge().isUnderway() || (!readsAsTiles && !readScoreFile(path)))
        return false;
    // Rows of "A, 1" could be either. The name decides, and the notice says which it was.
    static const QRegularExpression scoreName(QStringLiteral("score|value|point"),
                                              QRegularExpression::CaseInsensitiveOption);
    const bool isScores = !readsAsTiles || QFileInfo(path).fileName().contains(scoreName);
    loadBagFile(isScores ? BagFile::Scores : BagFile::Tiles, path);
    return true;
}

void TilesPage::loadBagFile(BagFile kind, const QString& path)
{
    TileChoice choice = play().tiles().choice;
    const QString language = session().words().words.alphabet().language();
    if (const auto problem = kind == BagFile::Tiles ? choice.readTiles(path, language)
                                                    : choice.readScores(path, language)) {
        emit notice(problem->message());
        return;
    }
    restartWith(
        {{"choice", choice.toJson()}, {"loaded", kind == BagFile::Tiles ? "tiles" : "scores"}});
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
    const int wordCount = int(hand.words.size());
    QString summary = tr("%n word(s)", nullptr, wordCount);
    QList<WordListModel::Section> sections{{{}, hand.words}};
    if (hand.tiles.isEmpty()) {
        summary = tr("Waiting for the deal");
    } else if (play().mode() == TilesMode::Challenge) {
        const TilesChallenge& challenge = play().challenge();
        sections = {{tr("Missed"), challenge.missedWords(seat)},
                    {tr("Found"), challenge.foundWords(seat)}};
        summary = tr("Found %1 of %2").arg(sections.last().words.size()).arg(wordCount) + u'\n' +
                  tr("Luckier than %1% of hands").arg(challenge.luck(seat));
        // People know what they found; of a computer player, that is the interesting part.
        if (table.kindOf(hand.player) != PlayerKind::Person)
            sections.swapItemsAt(0, 1);
    }
    m_cards.at(seat)->setHand(hand, table.solver(), table.winners().contains(hand.player), summary,
                              sections);
}

QString TilesPage::verdict() const
{
    const QStringList& winners = play().table().winners();
    if (winners.size() == 1)
        return tr("Congratulations, %1! You have the most words.").arg(winners.first());
    // QLocale's list formatting would read a name such as "%1" as a placeholder.
    return tr("It is a tie! Congratulations to %1 and %2.")
        .arg(winners.first(winners.size() - 1).join(", "), winners.last());
}

} // namespace wordhall
