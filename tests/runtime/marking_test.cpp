#include <gtest/gtest.h>
#include <unistd.h>

#include "net/transport/system_address.h"
#include "runtime/workers/batch.h"

namespace sotto {
namespace {

TEST(Dscp, MarksVoiceAlone) {
    const int both = socket(AF_INET, SOCK_DGRAM, 0);
    const int on = 1;
    sockaddr_storage place = toSystem(*Address::parse("127.0.0.1:0"));
    socklen_t length = sizeof(sockaddr_in);
    ASSERT_EQ(setsockopt(both, SOL_IP, IP_RECVTOS, &on, sizeof on), 0);
    ASSERT_EQ(bind(both, reinterpret_cast<sockaddr*>(&place), length), 0);
    ASSERT_EQ(getsockname(both, reinterpret_cast<sockaddr*>(&place), &length), 0);

    const auto batch = std::make_unique<Batch>();
    for (const auto& [kind, dscp] : {std::pair(MessageClass::Voice, 46),
                                     {MessageClass::Control, 0},
                                     {MessageClass::Bulk, 0}}) {
        Batch::Item& item = batch->items[batch->count++];
        item.address = fromSystem(&place);
        item.packet = Packet(asBytes("sound"));
        item.packet.messageClass = kind;
        ASSERT_EQ(batch_io::send({both, -1}, *batch), 0U);

        alignas(cmsghdr) std::array<char, CMSG_SPACE(1)> control{};
        msghdr header{};
        header.msg_control = control.data();
        header.msg_controllen = control.size();
        ASSERT_GE(recvmsg(both, &header, 0), 0);
        EXPECT_EQ(*CMSG_DATA(CMSG_FIRSTHDR(&header)) >> 2, dscp);
    }
    close(both);
}

}  // namespace
}  // namespace sotto
