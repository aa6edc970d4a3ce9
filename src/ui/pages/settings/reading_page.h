#pragma once

#include "ui/shell/page.h"

#include <memory>

class QCheckBox;

namespace wordhall {

namespace Ui {
class ReadingPage;
}

/// The voice and the sounds, and the current player's settings for early readers.
class ReadingPage : public Page {
    Q_OBJECT

public:
    explicit ReadingPage(Storage& storage);
    ~ReadingPage() override;

    void present() override;

private:
    QString language() const;
    void bind(QCheckBox* box, const PlayerSetting<bool>& setting);
    void showVoices();
    void chooseVoice();

    std::unique_ptr<Ui::ReadingPage> m_form;
};

} // namespace wordhall
