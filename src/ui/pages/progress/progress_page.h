#pragma once

#include "learning/daily_record.h"
#include "ui/shell/page.h"

#include <QButtonGroup>

namespace wordhall {

namespace Ui {
class ProgressPage;
}

class ProgressPage : public Page {
    Q_OBJECT

public:
    explicit ProgressPage(Storage& storage);
    ~ProgressPage() override;

    void present() override;

private:
    QString playerId() const;
    void readPlayer();
    void addTab(const QString& game, const QString& title);
    void showTab();
    void showOverview();
    void showMode();
    void showTable();
    void showFigures(const QList<std::pair<QString, QString>>& figures);
    void practise();
    void exportResults();

    std::unique_ptr<Ui::ProgressPage> m_form;
    /// Empty for the overview.
    QString m_game;
    QList<ProgressEvent> m_events;
    DailyRecord m_dailies;
    QString m_missedLanguage;
    QButtonGroup m_tabs;
    QList<ScoreTable> m_tables;
    /// Owns the reading of a log, so that choosing another player drops it.
    std::unique_ptr<QObject> m_reading;
};

} // namespace wordhall
