#pragma once

#include "session/classroom.h"
#include "ui/shell/page_info.h"

#include <memory>

namespace wordhall {

namespace Ui {
class SignInPage;
}

/// The pupils' screen: their names, and then what each can do now.
class SignInPage : public Page {
    Q_OBJECT

public:
    explicit SignInPage(Storage& storage);
    ~SignInPage() override;

    void present() override;

private:
    void showNames();
    void signIn(const Pupil& pupil);
    void addChoice(const HomeOffer& offer, const QString& explanation, const HelpLine& emblem);

    std::unique_ptr<Ui::SignInPage> m_form;
};

} // namespace wordhall
