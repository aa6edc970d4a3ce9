#include "ui/sound/sounds.h"

#include <QDataStream>
#include <QIODevice>
#include <QList>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace wordhall {
namespace {

struct SoundChannel {
    std::function<void(Sound)> output;
    bool muted = false;
};

SoundChannel& soundChannel()
{
    static SoundChannel channel;
    return channel;
}

/// In hertz, one after the other.
QList<double> notesOf(Sound sound)
{
    if (sound == Sound::Hit)
        return {659.3, 880.0};
    if (sound == Sound::Miss)
        return {261.6, 220.0};
    return {523.3, 659.3, 784.0, 1046.5};
}

/// A note like a wooden bar's, `time` seconds after it was struck.
double struckNote(double hertz, double time)
{
    if (time < 0)
        return 0;
    const double angle = 2 * std::numbers::pi * hertz * time;
    return std::min(1.0, time / 0.004) * std::exp(-18 * time) *
           (std::sin(angle) + 0.2 * std::sin(3 * angle) * std::exp(-40 * time));
}

} // namespace

void playSound(Sound sound)
{
    if (soundChannel().output && !soundChannel().muted)
        soundChannel().output(sound);
}

void setSoundsMuted(bool muted)
{
    soundChannel().muted = muted;
}

void setSoundOutput(std::function<void(Sound)> output)
{
    soundChannel().output = std::move(output);
}

QByteArray waveOf(Sound sound)
{
    constexpr quint32 samplesPerSecond = 22050;
    constexpr double secondsPerNote = 0.08;
    constexpr double loudness = 0.12 * 32767;
    const QList<double> notes = notesOf(sound);
    const auto samples = quint32((double(notes.size()) * secondsPerNote + 0.25) * samplesPerSecond);

    QByteArray wave;
    QDataStream out(&wave, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << quint32(36 + 2 * samples);
    out.writeRawData("WAVEfmt ", 8);
    // Plain samples of 16 bits, on one channel.
    out << quint32(16) << quint16(1) << quint16(1) << samplesPerSecond << 2 * samplesPerSecond
        << quint16(2) << quint16(16);
    out.writeRawData("data", 4);
    out << 2 * samples;
    for (quint32 sample = 0; sample < samples; ++sample) {
        double time = double(sample) / samplesPerSecond;
        double level = 0;
        for (const double hertz : notes) {
            level += struckNote(hertz, time);
            time -= secondsPerNote;
        }
        out << qint16(level * loudness);
    }
    return wave;
}

} // namespace wordhall
