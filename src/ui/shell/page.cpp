#include "ui/shell/page.h"

#include "ui/widgets/background_task.h"
#include "ui_page_header.h"

#include <QEvent>

namespace wordhall {

Page::Page(Storage& storage) : m_storage(storage) {}

Page::~Page() = default;

void Page::addHeader(std::optional<WordsButton::Tiers> tiers)
{
    auto* bar = new QWidget(this);
    m_header = std::make_unique<Ui::PageHeader>();
    m_header->setupUi(bar);
    auto* column = qobject_cast<QBoxLayout*>(layout());
    if (auto* tools = findChild<QLayout*>("headerTools")) {
        column->removeItem(tools);
        tools->setParent(nullptr);
        m_header->tools->addLayout(tools);
    }
    column->insertWidget(0, bar);
    // Tab goes along the header as it is laid out.
    QWidget* previous = m_header->wordsButton;
    for (int at = 0;
         !m_header->tools->isEmpty() && at < m_header->tools->itemAt(0)->layout()->count(); ++at) {
        QWidget* tool = m_header->tools->itemAt(0)->layout()->itemAt(at)->widget();
        setTabOrder(std::exchange(previous, tool), tool);
    }
    setTitle(accessibleName());
    m_header->modeButton->hide();
    m_header->endButton->hide();
    m_header->wordsButton->setHidden(!tiers);
    m_header->helpButton->setHidden(!tiers);
    if (tiers)
        m_header->wordsButton->setUp(m_storage, *tiers);
    connect(m_header->backButton, &QPushButton::clicked, this, &Page::backRequested);
    m_header->helpButton->setFocusPolicy(Qt::TabFocus);
    connect(m_header->helpButton, &QPushButton::clicked, this, &Page::helpRequested);
    connect(m_header->wordsButton, &WordsButton::fileChosen, this, &Page::fileRequested);
}

void Page::setTitle(const QString& title)
{
    m_header->titleLabel->setText(title);
}

void Page::setBackIsHome(bool isHome)
{
    if (!m_header)
        return;
    m_header->backButton->setToolTip(isHome ? tr("Home") : tr("Back"));
    m_header->backButton->setAccessibleName(m_header->backButton->toolTip());
}

void Page::loadWords(const GameRequest& request, const WordSource& usual,
                     const std::function<void(const OpenWords&)>& then)
{
    WordLoader loader(m_storage, request.source.value_or(usual), WordLoader::Purpose::Lookup);
    if (request.list)
        loader.setList(*request.list);
    const auto take = [this, then,
                       wasReported = request.list.has_value()](const Result<OpenWords>& words) {
        if (!words)
            return emit failed(words.problem().message());
        if (!wasReported && !words->report.isEmpty())
            emit notice(words->report.join(u'\n'));
        then(*words);
    };
    const auto load = [loader](const ProgressReport& report) { return loader.load(report); };
    if (loader.isSlow())
        computeInBackground(this, Waiting::WithProgress, load, take);
    else
        take(load({}));
}

bool Page::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitTitle();
    return QWidget::event(event);
}

void Page::fitTitle()
{
    // In a narrow window the header's buttons need the room, and the title bar still names the
    // page.
    if (!m_header || !parentWidget())
        return;
    QLabel* title = m_header->titleLabel;
    const QLayout* header = m_header->row;
    const QMargins margins = layout()->contentsMargins();
    int needed = margins.left() + header->sizeHint().width() + margins.right();
    if (title->isHidden())
        needed += title->sizeHint().width() + header->spacing();
    title->setVisible(needed <= parentWidget()->width());
}

} // namespace wordhall
