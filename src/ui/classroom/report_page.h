#pragma once

#include "session/classroom.h"
#include "ui/classroom/report_model.h"
#include "ui/page.h"

#include <memory>

namespace wordhall {

namespace Ui {
class ReportPage;
}

/// Who can spell which word. The logs are read in the background, after the page has opened.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Storage& storage);
    ~ReportPage() override;

    void present() override;
    const ClassReport& report() const { return m_model.report(); }

private:
    void load(const WordPack& list);
    void showReport(const ClassReport& report);
    void makeHardestPack();
    QString title() const;

    std::unique_ptr<Ui::ReportPage> m_form;
    Classroom m_classroom;
    WordPack m_list;
    ReportModel m_model;
};

} // namespace wordhall
