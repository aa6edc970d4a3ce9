#pragma once

#include <QPainter>
#include <QStyleOption>

/// How the parts of Qt's standard controls look in the theme. HallStyle says when each is drawn.
namespace wordhall {

constexpr int controlPadding = 12;
constexpr int chevronWidth = 24;

bool hasState(const QStyleOption& option, QStyle::State state);
QColor inkFor(const QStyleOption& option);
void paintButtonPanel(QPainter& painter, const QStyleOption& option, const QWidget* widget);
void paintChevron(QPainter& painter, const QStyleOption& option, const QColor& colour);
void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget);
void paintField(QPainter& painter, const QStyleOption& option);
void paintCheck(QPainter& painter, const QStyleOption& option);
void paintHeader(QPainter& painter, const QStyleOptionHeader& header);
QColor rowFill(const QStyleOption& option);

} // namespace wordhall
