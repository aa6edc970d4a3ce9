#include "ui/shell/help_strip.h"

#include "ui/shell/page_info.h"
#include "ui/theme/theme.h"
#include "ui_help_strip.h"

namespace wordhall {
namespace {

QList<HelpLine> helpLinesFor(const Launch& launch)
{
    const PageInfo page = pageInfo(launch.screen);
    return (page.help ? page : pageInfo(screen::home)).help(launch.request.mode);
}

} // namespace

HelpStrip::HelpStrip(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::HelpStrip>())
{
    m_form->setupUi(this);
    m_form->closeButton->setFocusPolicy(Qt::TabFocus);
    connect(m_form->closeButton, &QPushButton::clicked, this, &HelpStrip::dismissed);
}

HelpStrip::~HelpStrip() = default;

QString HelpStrip::topicOf(const Launch& launch)
{
    const std::optional<GameInfo> game = gameOfMode(launch.request.mode);
    if (!game || game->id != launch.screen)
        return {};
    // Modes that are explained in the same words are one topic, named after the classic one.
    const QList<HelpLine> lines = helpLinesFor(launch);
    for (const QString& mode : QStringList{game->id} + game->modeIds()) {
        if (helpLinesFor({launch.screen, {mode}}) == lines)
            return mode;
    }
    return {};
}

void HelpStrip::setFillsWindow(bool fills)
{
    m_form->lines->setDirection(fills ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int side = fills ? theme().px(200) : 0;
    const int end = fills ? theme().px(32) : 0;
    setContentsMargins(side, end, side, end);
    if (fills)
        m_form->closeButton->setFocus();
}

void HelpStrip::explain(const Launch& launch)
{
    m_form->retranslateUi(this);
    const QList<HelpLine> lines = helpLinesFor(launch);
    const QList<TileRow*> pictures{m_form->picture1, m_form->picture2, m_form->picture3};
    const QList<QLabel*> labels{m_form->line1, m_form->line2, m_form->line3};
    for (qsizetype at = 0; at < lines.size(); ++at) {
        pictures.at(at)->setFaces(markedTiles(lines.at(at).letters, lines.at(at).marks));
        pictures.at(at)->setAccessibleName(tr("Example %1").arg(at + 1));
        labels.at(at)->setText(lines.at(at).text);
    }
    show();
}

} // namespace wordhall
