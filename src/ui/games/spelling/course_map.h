#pragma once

#include "learning/course_progress.h"
#include "ui/shell/page.h"

namespace wordhall {

namespace Ui {
class CourseMap;
}

namespace screen {
inline const QString course = QStringLiteral("course");
}

/// A stage's lessons along a path, with a sticker on each that has been passed.
class CourseMap : public Page {
    Q_OBJECT

public:
    explicit CourseMap(Storage& storage);
    ~CourseMap() override;

    void open(const Launch& launch) override;
    void present() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStage();
    void choose(qsizetype lesson);
    void startFromChosen();

    std::unique_ptr<Ui::CourseMap> m_form;
    const Course* m_course = nullptr;
    std::optional<CourseProgress> m_progress;
    qsizetype m_chosen = 0;
};

} // namespace wordhall
