#pragma once

#include "ui/pages/classroom/marks_page.h"
#include "ui/pages/classroom/report_model.h"

#include <memory>

class QMenu;

namespace wordhall {

namespace Ui {
class ReportPage;
}

/// Who can spell which word of one assignment.
class ReportPage : public MarksPage {
    Q_OBJECT

public:
    explicit ReportPage(Storage& storage);
    ~ReportPage() override;

    /// The request's source names the assignment. Without one it is this week's.
    void open(const Launch& launch) override;
    void present() override;

    const ClassReport& report() const { return m_model.report(); }

private:
    void showMarks() override;
    Printout printout() const override;
    QByteArray csv(QChar separator) const override;

    const Assignment& week() const;
    void showWeek();
    void fillChangeMenu();
    void addPupilsChanges(QMenu& menu, qsizetype row);
    void addMoves(QMenu& menu, const QString& title, const Pupil& owner,
                  const std::function<void(const QString&)>& moveTo);
    void changeWeek(const std::function<void(Assignment&)>& edit, const QString& message);
    void makeHardestPack();

    std::unique_ptr<Ui::ReportPage> m_form;
    QString m_assignment;
    ReportModel m_model;
};

} // namespace wordhall
