#include "ui/pages/files/column_role_header.h"

#include "ui/theme/theme.h"

#include <QComboBox>
#include <QEvent>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>
#include <numeric>

namespace wordhall {
namespace {

int roleBoxGap()
{
    return theme().px(3);
}

} // namespace

ColumnRoleHeader::ColumnRoleHeader(CellTableModel& cells, QTableView* view)
    : QHeaderView(Qt::Horizontal, view), m_cells(cells), m_view(view)
{
    addBox();
    view->setHorizontalHeader(this);
    view->setModel(&cells);
    setSectionResizeMode(QHeaderView::Fixed);
    connect(view->horizontalScrollBar(), &QScrollBar::valueChanged, this,
            &ColumnRoleHeader::placeBoxes);
}

QWidget* ColumnRoleHeader::firstBox() const
{
    return m_boxes.first();
}

QSize ColumnRoleHeader::sizeHint() const
{
    return {0, m_boxes.first()->sizeHint().height() + 2 * roleBoxGap()};
}

void ColumnRoleHeader::addBox()
{
    const auto section = int(m_boxes.size());
    auto* box = new QComboBox(viewport());
    box->setObjectName(QStringLiteral("roleBox%1").arg(section + 1));
    for (const ColumnRole role : {ColumnRole::Word, ColumnRole::Clue, ColumnRole::Sentence,
                                  ColumnRole::Category, ColumnRole::Difficulty, ColumnRole::None})
        box->addItem(columnRoleTitle(role), int(role));
    box->installEventFilter(this);
    connect(box, &QComboBox::activated, this,
            [this, box, section] { choose(section, ColumnRole(box->currentData().toInt())); });
    if (!m_boxes.isEmpty())
        setTabOrder(m_boxes.last(), box);
    m_boxes += box;
}

void ColumnRoleHeader::showRoles()
{
    // The boxes stay, so that the one in use keeps the focus.
    const QList<int>& columns = m_cells.shownColumns();
    while (m_boxes.size() < columns.size())
        addBox();
    for (int section = 0; section < m_boxes.size(); ++section) {
        QComboBox* const box = m_boxes.at(section);
        const int column = columns.value(section);
        box->setVisible(section < columns.size() && m_cells.hasRoles());
        box->setAccessibleName(tr("Column %1").arg(column + 1));
        box->setCurrentIndex(box->findData(int(m_cells.roles().value(column))));
    }
    shareWidth();
}

void ColumnRoleHeader::choose(int section, ColumnRole role)
{
    QList<ColumnRole> roles = m_cells.roles();
    const int column = m_cells.shownColumns().at(section);
    roles.resize(std::max<qsizetype>(roles.size(), column + 1));
    // The one column that had the role takes this one's in return, so that one choice swaps a word
    // and its clue. For several columns of words there is the layout "Every word".
    if (role != ColumnRole::None && roles.count(role) == 1)
        roles[roles.indexOf(role)] = roles.at(column);
    roles[column] = role;
    emit rolesChosen(roles);
}

void ColumnRoleHeader::shareWidth()
{
    const int sections = std::min(count(), m_cells.columnCount());
    const int narrowest = m_cells.hasRoles()
                              ? m_boxes.first()->sizeHint().width() + 2 * roleBoxGap()
                              : theme().px(96);
    QList<int> least;
    QList<int> shares;
    for (int section = 0; section < sections; ++section) {
        shares += m_cells.widthShare(section);
        least += section < CellTableModel::FirstCell
                     ? std::max(theme().px(40), sectionSizeHint(section))
                 : shares.last() > 0 ? narrowest
                                     : 0;
    }
    const int spare =
        std::max(0, width() - std::reduce(least.begin(), least.end()) - minimumSectionSize());
    for (int section = 0; section < sections; ++section)
        resizeSection(section, least.at(section) +
                                   spare * shares.at(section) /
                                       std::max(1, std::reduce(shares.begin(), shares.end())));
    placeBoxes();
}

void ColumnRoleHeader::placeBoxes()
{
    for (int section = 0; section < std::min<qsizetype>(count(), m_boxes.size()); ++section) {
        QComboBox* const box = m_boxes.at(section);
        box->setGeometry(
            {QPoint(sectionViewportPosition(CellTableModel::FirstCell + section), roleBoxGap()),
             box->sizeHint()});
    }
}

void ColumnRoleHeader::resizeEvent(QResizeEvent* event)
{
    QHeaderView::resizeEvent(event);
    shareWidth();
}

bool ColumnRoleHeader::eventFilter(QObject* watched, QEvent* event)
{
    if (auto* box = qobject_cast<QComboBox*>(watched); box && event->type() == QEvent::FocusIn)
        m_view->scrollTo(m_cells.index(std::max(0, m_view->rowAt(0)),
                                       CellTableModel::FirstCell + int(m_boxes.indexOf(box))));
    return QHeaderView::eventFilter(watched, event);
}

} // namespace wordhall
