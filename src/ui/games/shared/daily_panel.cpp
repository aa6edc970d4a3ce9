#include "ui/games/shared/daily_panel.h"

#include "core/wall_clock.h"
#include "ui/widgets/accessibility.h"
#include "ui_daily_panel.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wordhall {

DailyPanel::DailyPanel(QWidget* parent) : QFrame(parent), m_form(std::make_unique<Ui::DailyPanel>())
{
    m_form->setupUi(this);
    hide();
    m_form->onwardButton->setAutoDefault(true);
    connect(m_form->onwardButton, &QPushButton::clicked, this, &DailyPanel::nextRequested);
    connect(m_form->shareButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_shareText);
        m_form->shareButton->setText(tr("Copied"));
        announce(this, tr("Copied. It gives no word away."));
    });
}

DailyPanel::~DailyPanel() = default;

void DailyPanel::present(const DailyPuzzle& puzzle, const DailyRecord& record, const QString& par,
                         const QString& shareText, const QString& nextText)
{
    const int streak = record.streak(wall_clock::today());
    m_shareText = shareText;
    m_form->dailyResult->setText(par.isEmpty() ? puzzle.status() : par);
    m_form->dailyStreak->setText("★ " + tr("%n day(s) in a row", nullptr, streak));
    m_form->dailyStreak->setVisible(streak > 0);
    m_form->spread->setDistribution(puzzle.mode.scale, record.distribution(puzzle.mode.id),
                                    puzzle.result);
    m_form->onwardButton->setText(nextText);
    show();
    m_form->onwardButton->setFocus();
}

} // namespace wordhall
