#pragma once

#include "ui/shell/page_info.h"

namespace wordhall {

namespace screen {
inline const QString classroom = QStringLiteral("classroom");
inline const QString signIn = QStringLiteral("signIn");
inline const QString markbook = QStringLiteral("markbook");
inline const QString report = QStringLiteral("report");
inline const QString termPlan = QStringLiteral("termPlan");
inline const QString classTest = QStringLiteral("classTest");
inline const QString paperMarks = QStringLiteral("paperMarks");
inline const QString teams = QStringLiteral("teams");
inline const QString homework = QStringLiteral("homework");
} // namespace screen

PageInfo classroomPageInfo();
PageInfo signInPageInfo();
PageInfo markbookPageInfo();
PageInfo reportPageInfo();
PageInfo homeworkPageInfo();

} // namespace wordhall
