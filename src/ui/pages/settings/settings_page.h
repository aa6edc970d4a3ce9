#pragma once

#include "ui/shell/page.h"

class QCheckBox;
class QComboBox;

namespace wordhall {

namespace Ui {
class SettingsPage;
}

/// Every setting takes effect as it is changed.
class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(Storage& storage);
    ~SettingsPage() override;

    void present() override;

private:
    /// Each choice is its stored value and its title.
    using Choices = QList<std::pair<QString, QString>>;

    void bind(QComboBox* box, const Preference<QString>& setting, const Choices& choices);
    void bind(QCheckBox* box, const Preference<bool>& setting);

    std::unique_ptr<Ui::SettingsPage> m_form;
};

} // namespace wordhall
