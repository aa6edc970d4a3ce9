#include "ui/pages/scores/scores_page.h"

#include "ui/theme/theme.h"
#include "ui/widgets/avatar.h"
#include "ui_page_header.h"
#include "ui_scores_page.h"

namespace wordhall {

ScoresPage::ScoresPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ScoresPage>()),
      m_tables(storage.scores().tables()), m_players(storage.players().all())
{
    m_form->setupUi(this);
    addHeader();
    QStringList modes;
    for (const ModeInfo& mode : allModes())
        modes.append(mode.id);
    std::stable_sort(m_tables.begin(), m_tables.end(),
                     [&modes](const auto& left, const auto& right) {
                         return modes.indexOf(left.game) < modes.indexOf(right.game);
                     });
    for (const ScoreTable& table : std::as_const(m_tables)) {
        auto* item = new QListWidgetItem(avatarIcon(holderOf(table.entries.value(0))),
                                         modeTitle(table.game) + QChar::LineSeparator +
                                             WordSource::describe(table.source, table.title),
                                         m_form->tableList);
        item->setSizeHint({0, theme().px(56)});
    }
    m_form->tableList->setIconSize({theme().px(32), theme().px(32)});
    m_form->content->setVisible(!m_tables.isEmpty());
    m_form->emptyArt->setFaces(woodTiles(QStringLiteral("12345")));
    m_form->emptyBox->setVisible(m_tables.isEmpty());
    connect(m_form->tableList, &QListWidget::currentRowChanged, this, &ScoresPage::showTable);
    m_form->tableList->setCurrentRow(0);
}

ScoresPage::~ScoresPage() = default;

void ScoresPage::present()
{
    if (m_tables.isEmpty())
        header().backButton->setFocus();
    else
        m_form->tableList->setFocus();
}

Profile ScoresPage::holderOf(const ScoreEntry& entry) const
{
    const Profile guest{.name = entry.name, .colour = Profile::colourCount - 1};
    for (const Profile& player : m_players) {
        if (player.id == entry.player)
            return player;
    }
    return guest;
}

void ScoresPage::showTable(int row)
{
    const ScoreTable table = m_tables.value(row);
    m_form->gameLabel->setText(modeTitle(table.game));
    m_form->sourceLabel->setText(WordSource::describe(table.source, table.title));
    m_form->topFive->setTable(table);
    QList<Podium::Place> places;
    for (const ScoreEntry& entry : table.entries.mid(0, 3))
        places.append({avatarIcon(holderOf(entry)), entry.score});
    m_form->podium->setPlaces(places);
}

} // namespace wordhall
