#pragma once

#include "ui/widgets/motion.h"

#include <QLabel>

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

/// A message in place, which screen readers speak too.
class MessageLabel : public QLabel {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    explicit MessageLabel(QWidget* parent = nullptr) : QLabel(parent) {}

    /// `spoken` replaces the text for screen readers, where they need more of it.
    void say(const QString& text, Tone tone = Tone::Plain, const QString& spoken = {});
};

/// Text for a button or menu item, where a lone "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace wordhall
