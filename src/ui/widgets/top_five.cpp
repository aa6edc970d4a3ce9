#include "ui/widgets/top_five.h"

#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace wordhall {

TopFive::TopFive(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setObjectName("topFiveGrid");
    grid->setContentsMargins({});
    grid->setSpacing(2 * Theme::grid);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (Row& row : m_rows) {
        row = {new QLabel(this), new ElidedLabel(this), new QLabel(this), new QLabel(this)};
        row.score->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row.date->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setRole(row.date, "caption");
        int column = 0;
        for (QLabel* label : {row.place, row.name, row.score, row.date})
            grid->addWidget(label, line, column++);
        ++line;
    }
    setTable({});
}

void TopFive::setTable(const ScoreTable& table, const QString& highlightedId)
{
    int place = 0;
    for (const Row& row : m_rows) {
        const ScoreEntry entry = table.entries.value(place++);
        const bool taken = entry.score > 0;
        const bool highlighted = taken && entry.id == highlightedId;
        row.place->setText(highlighted ? QStringLiteral("★") : QString::number(place));
        row.name->setText(taken ? entry.name : QStringLiteral("–"));
        row.score->setText(taken ? locale().toString(entry.score) : QString());
        row.date->setText(locale().toString(entry.date, QStringLiteral("d MMM yyyy")));
        setRole(row.place, highlighted ? "success" : "muted");
        setRole(row.name, highlighted ? "success" : (taken ? "plain" : "muted"));
        setRole(row.score, highlighted ? "success" : "primary");
    }
}

} // namespace wordhall
