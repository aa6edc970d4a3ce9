#pragma once

#include "words/course.h"

#include <functional>

class QMenu;

namespace wordhall {

/// Adds the course's lessons, stage by stage. They are read when their menu opens.
QMenu* addCourseMenu(QMenu* menu, const QString& language,
                     const std::function<void(const QString& lessonId)>& chosen);

} // namespace wordhall
