#include "bench/voice_way.h"

#include "audio/audio_engine.h"
#include "audio/device_port.h"
#include "bench/allocations.h"
#include "sim/scheduler.h"
#include "stack/stack.h"
#include "support/test_voice.h"

namespace sotto {
namespace {

struct End : DatagramSender, EventSink, AudioHost, DirectoryHost {
    End(Scheduler& scheduler, const char* at, VoiceWayFigures& sums)
        : clock(scheduler),
          figures(sums),
          address(*Address::parse(at)),
          voice(scheduler.random().next()),
          snapshot(
              std::make_shared<ProfileSnapshot>(ProfileSnapshot::generate(scheduler.random()))),
          stack(snapshot, {.phone = {.autoAnswer = true}},
                {scheduler.random(), scheduler, scheduler, *this, *this, *this, *this}) {}

    bool send(const Address&, const Packet& packet) override {
        bytes += static_cast<double>(packet.size());
        if (packet.messageClass == MessageClass::Voice) {
            ++figures.voicePackets;
            bytes -= pipe->setting.load().bytes;
        }
        return clock.random().chance(loss) || outbox.push(packet);
    }
    void emit(const Event&) override {}
    void change(ProfileChange) override {}
    void warn(const Message&) override {}
    void runInBackground(std::function<void()>, std::function<void(TimePoint)>) override {}
    void startSound(CallId, std::shared_ptr<VoicePipe> given) override {
        pipe = std::move(given);
        engine = std::make_unique<AudioEngine>(clock, Processing{}, mixer, [] {});
        engine->setStreams({&pipe, 1});
        microphone =
            std::make_unique<DevicePort>(*engine, DevicePort::Role::Microphone, SoundFormat{}, 0);
        speaker = std::make_unique<DevicePort>(*engine, DevicePort::Role::Speaker,
                                               SoundFormat{44100, 2}, 0);
    }
    void stopSound(const std::shared_ptr<VoicePipe>&) override {}
    void endSound() override {}
    void setMuted(bool) override {}

    template <typename Work>
    void counting(bool voiceWay, Work work) {
        const std::uint64_t before = allocationCount();
        work();
        (voiceWay ? figures.voiceAllocations : figures.otherAllocations) +=
            allocationCount() - before;
    }

    void beat(End& other) {
        const TimePoint now = clock.now();
        counting(false, [&] { stack.advance(now); });
        for (Packet sent; other.outbox.pop(sent);) {
            Packet packet(sent.bytes());
            counting(sent.messageClass == MessageClass::Voice,
                     [&] { stack.receive(now, other.address, packet); });
        }
        if (!engine) return;
        std::array<float, kTickSamples> said{};
        std::array<float, 882> heard{};
        voice(said);
        counting(true, [&] {
            speaker->render(now, heard, {});
            microphone->capture(now, said, {});
            engine->work();
            stack.voice().pump(now);
        });
    }

    Scheduler& clock;
    VoiceWayFigures& figures;
    Address address;
    TestVoice voice;
    std::shared_ptr<const ProfileSnapshot> snapshot;
    Stack stack;
    Ring<Packet, 16> outbox;
    double loss = 0;
    double bytes = 0;
    std::shared_ptr<VoicePipe> pipe;
    Mixer mixer;
    std::unique_ptr<AudioEngine> engine;
    std::unique_ptr<DevicePort> microphone;
    std::unique_ptr<DevicePort> speaker;
};

}  // namespace

VoiceWayFigures measureVoiceWay(Duration length, double loss) {
    Scheduler clock(1);
    VoiceWayFigures figures;
    End ada(clock, "192.0.2.1:7000", figures);
    End ben(clock, "192.0.2.2:7000", figures);
    const auto run = [&](Duration time) {
        for (; time > 0s; time -= kTick) {
            ada.beat(ben);
            ben.beat(ada);
            clock.runFor(kTick);
        }
    };
    ada.stack.phone().dial(clock.now(), 1, {ben.snapshot->link({ben.address})});
    run(1s);

    figures = {};
    ada.bytes = ben.bytes = 0;
    ada.loss = ben.loss = loss;
    run(length);
    figures.overheadBytesPerPacket =
        (ada.bytes + ben.bytes) / static_cast<double>(figures.voicePackets);
    return figures;
}

}  // namespace sotto
