#include "crypto/cpace.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

Cpace endOf(NoiseRole role, const char* scalarHex) {
    Secret<32> scalar;
    std::ranges::copy(fromHex(scalarHex).value(), scalar.bytes.begin());
    const Bytes channel = fromHex("0b415f696e69746961746f720b425f726573706f6e646572").value();
    const Bytes session = fromHex("7e4b4791d6a8ef019b936c79fb7f2c57").value();
    return {role, {asBytes("Password"), channel, session}, scalar};
}

// The figures are from appendix B.3 of draft-irtf-cfrg-cpace-21.
TEST(Cpace, ReproducesTheDraftsVector) {
    const Cpace a = endOf(NoiseRole::Initiator,
                          "da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08");
    const Cpace b = endOf(NoiseRole::Responder,
                          "d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d");
    EXPECT_EQ(toHex(a.share().bytes),
              "d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157");
    EXPECT_EQ(toHex(b.share().bytes),
              "3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258");
    const std::string key =
        "b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
        "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447";
    EXPECT_EQ(toHex(a.finish(b.share(), asBytes("ADa"), asBytes("ADb")).value().bytes), key);
    EXPECT_EQ(toHex(b.finish(a.share(), asBytes("ADa"), asBytes("ADb")).value().bytes), key);

    EXPECT_FALSE(a.finish({})) << "the neutral point";
    EXPECT_FALSE(a.finish(
        Cpace::Share::from(
            fromHex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c").value())
            .value()));
}

TEST(Cpace, AnotherPasswordOrSessionGivesAnotherKey) {
    SeededRandom random(1);
    const Cpace a(NoiseRole::Initiator, {asBytes("12345"), {}, asBytes("one")},
                  Cpace::newScalar(random));
    for (const auto& [password, session, agrees] :
         {std::tuple("12345", "one", true), {"12346", "one", false}, {"12345", "two", false}}) {
        const Cpace b(NoiseRole::Responder, {asBytes(password), {}, asBytes(session)},
                      Cpace::newScalar(random));
        EXPECT_EQ(a.confirmation(a.finish(b.share()).value(), b.share()) ==
                      b.confirmation(b.finish(a.share()).value(), b.share()),
                  agrees);
    }
}

}  // namespace
}  // namespace sotto
