#pragma once

#include <QDialog>

namespace wordhall {

class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent = nullptr);
};

} // namespace wordhall
