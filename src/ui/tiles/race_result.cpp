#include "ui/tiles/race_result.h"

#include "games/tiles/deal.h"
#include "ui/tiles/hand_card.h"
#include "ui/tiles/player_names.h"
#include "ui/widgets/accessibility.h"
#include "ui_race_result.h"

#include <algorithm>

namespace wordhall {
namespace {

ScoredWord scoredIn(const Puzzle& puzzle, int word)
{
    return {puzzle.words.at(word).word, puzzle.pointsFor(word), 0,
            puzzle.words.at(word).familiarity};
}

} // namespace

RaceResult::RaceResult(QWidget* parent)
    : QWidget(parent), m_form(std::make_unique<Ui::RaceResult>())
{
    m_form->setupUi(this);
    for (int card = 0; card <= mostPlayers; ++card) {
        m_cards.append(new HandCard(this));
        m_form->cardRow->addWidget(m_cards.last());
    }
}

RaceResult::~RaceResult() = default;

void RaceResult::showRace(const TilesRace& race)
{
    const QStringList names = racerNames(race.seats());
    for (int racer = 0; racer < mostPlayers; ++racer) {
        m_cards.at(racer)->setVisible(racer < names.size());
        if (racer < names.size())
            showRacer(race, racer, names.at(racer));
    }
    showUnfound(race);
    const int longest = race.sheet().puzzle().longestWord();
    m_form->spotlight->setWord(race.sheet().puzzle().words.at(longest), race.finders(longest) > 0,
                               race.alphabet());

    QStringList winners;
    for (const int racer : race.winners())
        winners.append(names.at(racer));
    m_form->verdict->setText(winners.size() == 1 ? tr("%1 wins the race!").arg(winners.first())
                                                 : tieVerdict(winners));
    announce(this, m_form->verdict->text());
}

void RaceResult::showRacer(const TilesRace& race, int racer, const QString& name)
{
    const PuzzleSheet& sheet = race.racers().at(racer).sheet;
    QList<int> found = sheet.found();
    std::sort(found.begin(), found.end());
    WordListModel::Section section;
    for (const int word : std::as_const(found)) {
        section.words.append(scoredIn(sheet.puzzle(), word));
        if (race.finders(word) == 1)
            section.starred.append(section.words.last().word);
    }
    m_cards.at(racer)->present({name,
                                race.winners().contains(racer),
                                tr("%Ln point(s)", nullptr, sheet.score()),
                                {section}},
                               race.alphabet());
}

void RaceResult::showUnfound(const TilesRace& race)
{
    const Puzzle& puzzle = race.sheet().puzzle();
    WordListModel::Section section;
    for (const int word : puzzle.goal()) {
        if (race.finders(word) == 0)
            section.words.append(scoredIn(puzzle, word));
    }
    m_cards.last()->setVisible(!section.words.isEmpty());
    m_cards.last()->present({tr("Nobody found"),
                             false,
                             tr("%n word(s)", nullptr, int(section.words.size())),
                             {section}},
                            race.alphabet());
}

} // namespace wordhall
