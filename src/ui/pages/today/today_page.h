#pragma once

#include "learning/daily_record.h"
#include "ui/shell/page_info.h"

namespace wordhall {

namespace Ui {
class TodayPage;
}

PageInfo todayPageInfo();

/// The daily puzzles of any day so far.
class TodayPage : public Page {
    Q_OBJECT

public:
    explicit TodayPage(Storage& storage);
    ~TodayPage() override;

    /// The request may name a day, and the words of its puzzles.
    void open(const Launch& launch) override;
    void present() override;

private:
    void chooseTier(Tier tier);
    void showDay(QDate day);

    std::unique_ptr<Ui::TodayPage> m_form;
    Profile m_player;
    DailyRecord m_record;
    WordSource m_source;
    QDate m_day;
};

} // namespace wordhall
