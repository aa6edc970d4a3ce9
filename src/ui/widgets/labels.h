#pragma once

#include "ui/widgets/motion.h"

#include <QHash>
#include <QLabel>

#include <tuple>

namespace wordhall {

/// One line of someone's own text, which ends in "…" rather than widening its window.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget* parent = nullptr) : QLabel(parent) {}

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A score that counts up to its new value. Its text is the final value from the start.
class CountLabel : public QLabel {
    Q_OBJECT

public:
    explicit CountLabel(QWidget* parent = nullptr) : QLabel(parent) {}

    void setValue(int value);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_from = 0;
    int m_value = 0;
    Motion m_count{this};
};

/// Wrapped text that changes during play. A layout asks for its height dozens of times, and QLabel
/// would shape the whole text for each answer.
class WrappedLabel : public QLabel {
    Q_OBJECT

public:
    explicit WrappedLabel(QWidget* parent = nullptr) : QLabel(parent) {}

    int heightForWidth(int width) const override;

private:
    mutable std::tuple<QString, QFont, QMargins, int> m_measured;
    mutable QHash<int, int> m_heights;
};

/// A message in place, which screen readers speak too.
class MessageLabel : public WrappedLabel {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    explicit MessageLabel(QWidget* parent = nullptr) : WrappedLabel(parent) {}

    /// `spoken` replaces the text for screen readers, where they need more of it.
    void say(const QString& text, Tone tone = Tone::Plain, const QString& spoken = {});
};

/// Text for a button or menu item, where a lone "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace wordhall
