#pragma once

#include <QByteArray>

#include <functional>

namespace wordhall {

enum class Sound { Hit, Miss, Win };

/// Returns at once. Muted, or with no audio device, it does nothing.
void playSound(Sound sound);
void setSoundsMuted(bool muted);
/// Where sounds go. Until this is called they go nowhere.
void setSoundOutput(std::function<void(Sound)> output);

/// A WAV file of a few soft notes.
QByteArray waveOf(Sound sound);
/// Hands the sound to the system's own player, since Qt Multimedia would add 22 libraries.
void playOnSystem(Sound sound);

} // namespace wordhall
