#pragma once

#include <QString>
#include <QStringList>

#include <memory>

namespace wordhall {

/// A speech engine. Making one may take seconds, and each is used on the thread that made it.
class Voice {
public:
    virtual ~Voice() = default;

    /// The voices that speak `language`, the most fitting first.
    virtual QStringList namesFor(const QString& language) = 0;
    /// Starts to say plain text, in place of whatever is being said. `name` is one of namesFor().
    /// `rate` runs from -1 to 1, and 0 is the voice's own pace.
    virtual void say(const QString& text, const QString& name, double rate) = 0;
    virtual void stop() = 0;
};

/// SAPI on Windows, Qt's speech module on macOS if it is there, and else Speech Dispatcher.
std::unique_ptr<Voice> makeSystemVoice();

} // namespace wordhall
