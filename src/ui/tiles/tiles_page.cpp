#include "ui/tiles/tiles_page.h"

#include "session/game_names.h"
#include "ui/files/file_dialogs.h"
#include "ui/tiles/hand_card.h"
#include "ui/widgets/background_task.h"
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

TilesPage::TilesPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::TilesPage>())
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
    connect(m_form->wordsButton, &WordsButton::sourceChosen, this,
            [this](const WordSource& source) {
                emit navigate({Screen::Tiles, m_session->game(), source});
            });
}

TilesPage::~TilesPage() = default;

bool TilesPage::open(const Launch& launch)
{
    m_mode = launch.game == game::challenge ? TilesMode::Challenge : TilesMode::Classic;
    const WordSource usual = m_form->wordsButton->usualSource();
    const QJsonObject save = storage().saves().load(GameSession::slotFor(launch.game, usual));
    const WordSource saved = WordSource::fromJson(save["words"]["source"]);
    const bool fileHasGone = launch.source && !launch.list && launch.source->key() == saved.key() &&
                             !QFileInfo::exists(launch.source->name);
    const bool keepsList = saved.kind != WordSource::Kind::BuiltIn &&
                           (launch.resume || fileHasGone || (!launch.source && !launch.seed));

    WordLoader loader = keepsList ? WordLoader::forSave(storage(), save) : loaderFor(launch, usual);
    // The hands hold their own words, so a table can follow today's filter setting.
    loader.options().familyFilter = storage().preferences().get(preference::familyFilter);
    const std::optional<OpenWords> words = loadWords(loader);
    if (!words)
        return false;
    if (!launch.list && !keepsList && !words->report.isEmpty())
        emit notice(words->report.join(u'\n'));
    const std::optional<TilesSetup> setup = makeSetup(*words, TilesSession::savedChoice(save));
    if (!setup)
        return false;

    m_session = std::make_unique<TilesSession>(storage(), *setup, m_mode);
    const bool sameWords =
        words->source.key() == saved.key() && save["words"]["copy"] == words->copyId;
    if (m_session->resume(save) && sameWords && !launch.seed)
        connectSession();
    else
        reseat(*setup, launch.seed);

    offerGames(
        m_form->modeButton, {{game::tiles, tr("Classic")}, {game::challenge, tr("Challenge")}},
        {Screen::Tiles, launch.game, launch.resume ? std::nullopt : launch.source, launch.list});
    const ChallengeOptions& options = m_session->challenge().options();
    m_form->wordsButton->setCurrent(*words);
    m_form->equalHands->setChecked(options.style == DealStyle::EqualHands);
    m_form->clockBox->setCurrentIndex(
        std::max(0, m_form->clockBox->findData(options.secondsPerTurn)));
    m_form->equalHands->setVisible(m_mode == TilesMode::Challenge);
    m_form->clockBox->setVisible(m_mode == TilesMode::Challenge);
    return true;
}

std::optional<TilesSetup> TilesPage::makeSetup(const OpenWords& words, const TileChoice& choice)
{
    const auto setup =
        resultOf(nullptr, [&](const ProgressReport&) { return TilesSetup::make(words, choice); });
    if (setup && *setup)
        return **setup;
    if (setup)
        emit notice(setup->problem().message());
    return std::nullopt;
}

void TilesPage::reseat(const TilesSetup& setup, std::optional<quint64> seed)
{
    auto session = std::make_unique<TilesSession>(storage(), setup, m_mode, SessionOptions{seed});
    session->table().adoptRoster(m_session->table().roster(), m_session->table().gamesPlayed());
    m_session = std::move(session);
    connectSession();
    if (m_session->table().roster().isEmpty())
        seatFirstPlayers();
}

void TilesPage::seatFirstPlayers()
{
    // Names that were typed for the other mode need not be typed again.
    TilesTable& table = m_session->table();
    const QString other = m_mode == TilesMode::Classic ? game::challenge : game::tiles;
    TilesTable earlier(table.solver(), {}, Random());
    earlier.restore(storage().saves().load(other).value("state")["table"].toObject());
    QList<Seat> people;
    for (const Seat& seat : earlier.roster()) {
        if (seat.kind == PlayerKind::Person)
            people.append({seat.name, seat.active});
    }
    table.adoptRoster(people, 0);
    const QString player = storage().preferences().get(preference::player);
    if (people.isEmpty() && !player.isEmpty())
        table.addPlayer(player);
    while (table.roster().size() < fewestPlayers) {
        const bool wantsOpponent = m_mode == TilesMode::Challenge && !table.roster().isEmpty();
        m_form->roster->addPlayer(wantsOpponent ? PlayerKind::EasyComputer : PlayerKind::Person);
    }
}

void TilesPage::connectSession()
{
    m_form->roster->setTable(m_session->table(), m_mode == TilesMode::Challenge);
    m_form->challenge->setSession(*m_session);
    connect(&m_session->table(), &TilesTable::rosterChanged, this, &TilesPage::showTable);
    connect(&m_session->challenge(), &TilesChallenge::changed, this, &TilesPage::present);
}

void TilesPage::present()
{
    if (std::exchange(m_showsTimeUp, false))
        emit notice({});
    const bool underway = m_session->challenge().isUnderway();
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
    const TileChoice& choice = m_session->choice();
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
        if (const std::optional<TilesSetup> setup = makeSetup(m_session->words(), {})) {
            reseat(*setup);
            present();
        }
    });
    standard->setEnabled(choice.tiles || choice.scores);
}

bool TilesPage::takeFile(const QString& path)
{
    const bool readsAsTiles = readTileFile(path) || startsLikeTileFile(path);
    if (m_session->challenge().isUnderway() || (!readsAsTiles && !readScoreFile(path)))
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
    TileChoice choice = m_session->choice();
    const QString language = m_session->words().words.alphabet().language();
    if (const auto problem = kind == BagFile::Tiles ? choice.readTiles(path, language)
                                                    : choice.readScores(path, language)) {
        emit notice(problem->message());
        return;
    }
    const std::optional<TilesSetup> setup = makeSetup(m_session->words(), choice);
    if (!setup)
        return;
    reseat(*setup);
    present();
    const QString loaded = kind == BagFile::Tiles ? tr("The bag now holds the %n tile(s) of %1.",
                                                       nullptr, m_session->table().fullBag().size())
                                                  : tr("The letter values now come from %1.");
    emit notice((QStringList{loaded.arg(QFileInfo(path).fileName())} + setup->notices).join(u'\n'));
}

void TilesPage::deal()
{
    const ChallengeOptions options{m_form->equalHands->isChecked() ? DealStyle::EqualHands
                                                                   : DealStyle::Plain,
                                   m_form->clockBox->currentData().toInt()};
    TilesTable& table = m_session->table();
    if (const auto problem =
            m_mode == TilesMode::Classic ? table.play() : m_session->challenge().start(options)) {
        m_form->message->say(problem->message(), MessageLabel::Tone::Bad);
        return;
    }
    for (int seat = 0; m_mode == TilesMode::Classic && seat < table.hands().size(); ++seat)
        m_cards.at(seat)->dealIn(seat, int(table.hands().size()));
}

void TilesPage::showTable()
{
    const TilesTable& table = m_session->table();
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
    const TilesTable& table = m_session->table();
    const int wordCount = int(hand.words.size());
    QString summary = tr("%n word(s)", nullptr, wordCount);
    QList<WordListModel::Section> sections{{{}, hand.words}};
    if (hand.tiles.isEmpty()) {
        summary = tr("Waiting for the deal");
    } else if (m_mode == TilesMode::Challenge) {
        const TilesChallenge& challenge = m_session->challenge();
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
    const QStringList& winners = m_session->table().winners();
    if (winners.size() == 1)
        return tr("Congratulations, %1! You have the most words.").arg(winners.first());
    // QLocale's list formatting would read a name such as "%1" as a placeholder.
    return tr("It is a tie! Congratulations to %1 and %2.")
        .arg(winners.first(winners.size() - 1).join(", "), winners.last());
}

} // namespace wordhall
