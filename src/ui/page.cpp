#include "ui/page.h"

#include "ui/widgets/background_task.h"
#include "ui/widgets/words_button.h"

#include <QEvent>
#include <QLabel>
#include <QLayout>

namespace wordhall {

void Page::wireHeader()
{
    if (const auto* home = findChild<QPushButton*>("homeButton"))
        connect(home, &QPushButton::clicked, this, [this] { emit navigate({}); });
    if (const auto* help = findChild<QPushButton*>("helpButton"))
        connect(help, &QPushButton::clicked, this, &Page::helpRequested);
    if (const auto* words = findChild<WordsButton*>())
        connect(words, &WordsButton::fileChosen, this, &Page::fileRequested);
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
    auto* title = findChild<QLabel*>("titleLabel", Qt::FindDirectChildrenOnly);
    if (!title || !parentWidget())
        return;
    const QLayout* header = layout()->itemAt(0)->layout();
    const QMargins margins = layout()->contentsMargins();
    int needed = margins.left() + header->sizeHint().width() + margins.right();
    if (title->isHidden())
        needed += title->sizeHint().width() + header->spacing();
    title->setVisible(needed <= parentWidget()->width());
}

} // namespace wordhall
