package org.ispar.core.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireTest {
    @Test
    void numbersAreLittleEndian() {
        var bytes =
                new WireWriter()
                        .u8(1)
                        .u16(0x0302)
                        .i16(-2)
                        .i32(0x07060504)
                        .i64(0x0F0E0D0C0B0A0908L)
                        .f32(1)
                        .toArray();
        var in = new WireReader(bytes);

        assertThat(bytes).isEqualTo(hex("01 0203 feff 04050607 08090a0b0c0d0e0f 0000803f"));
        assertThat(new Object[] {in.u8(), in.u16(), in.i16(), in.i32(), in.i64(), in.f32()})
                .containsExactly(1, 0x0302, -2, 0x07060504, 0x0F0E0D0C0B0A0908L, 1f);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 00",
        "127, 7f",
        "128, 8080",
        "16383, bfff",
        "16384, c0000040",
        "1073741823, ffffffff"
    })
    void aCompressedNumberTakesAsFewBytesAsItCan(int value, String bytes) {
        assertThat(new WireWriter().compressed(value).toArray()).isEqualTo(hex(bytes));
        assertThat(new WireReader(hex(bytes)).compressed()).isEqualTo(value);
    }

    @Property(seed = "1", tries = 300)
    void anyPackedNumberReadsBack(@ForAll @IntRange(min = 0) int value) {
        assertThat(new WireReader(new WireWriter().packed(value).toArray()).packed())
                .isEqualTo(value);
    }

    @Test
    void everyByteOfTextWritesBackTheSame() {
        var all = new byte[256];
        for (int i = 0; i < all.length; i++) {
            all[i] = (byte) i;
        }

        assertThat(
                        new WireWriter()
                                .narrowText(new WireReader(all).narrowText(all.length))
                                .toArray())
                .isEqualTo(all);
    }

    @Test
    void aCharacterOutsideTheCodePageBecomesAQuestionMark() {
        assertThat(new WireWriter().string("€Ж").toArray()).isEqualTo(hex("0200 80 3f"));
    }

    @Test
    void aVeryLongStringHasALongLength() {
        var text = "x".repeat(70_001);
        var in = new WireReader(new WireWriter().string(text).toArray());

        assertThat(in.string()).isEqualTo(text);
        assertThat(in.remaining()).isZero();
    }

    @Test
    void acesTextIsMeasuredAndPaddedInCharacters() {
        var bytes = new WireWriter(TextCoding.ACE_UTF8).string("café").toArray();

        assertThat(bytes).isEqualTo(hex("0400 636166c3a9 0000"));
        assertThat(new WireReader(bytes, 0, bytes.length, TextCoding.ACE_UTF8).string())
                .isEqualTo("café");
    }

    @Test
    void halfASurrogatePairSurvivesInWideText() {
        assertThat(new WireReader(new WireWriter().wideText("a\uD83D").toArray()).wideText(2))
                .isEqualTo("a\uD83D");
    }

    @Test
    void offsetsAndPaddingCountFromTheStartOfThePart() {
        var in = new WireReader(hex("ff 01 000000 02 ff"), 1, 5, TextCoding.WINDOWS_1252);
        in.u8();
        in.align();

        assertThat(in.u8()).isEqualTo(2);
        assertThatThrownBy(in::u8).hasMessage("at offset 5: needs 1 bytes, and 0 are left");
    }

    @Test
    void aCountIsCheckedBeforeAnythingIsAllocated() {
        var in = new WireReader(new byte[8]);

        assertThatThrownBy(() -> in.list(-1, 4, WireReader::i32))
                .hasMessageContaining("a count of 4294967295 can't fit in the 8 bytes left");
        assertThatThrownBy(() -> in.bytes(Integer.MAX_VALUE)).isInstanceOf(WireException.class);
        assertThat(in.list(2, 4, WireReader::i32)).containsExactly(0, 0);
    }

    @Test
    void endlessNestingIsRefusedBeforeTheStackRunsOut() {
        assertThatThrownBy(() -> descend(new WireReader(new byte[0])))
                .hasMessageContaining("nested more than");
    }

    @Test
    void aFailureGathersThePathOfItsField() {
        assertThat(new WireException("too short", 3).within("inner").within("outer"))
                .hasMessage("field outer.inner at offset 3: too short");
    }

    @Test
    void aValueTooLargeForItsFieldIsRefused() {
        var out = new WireWriter();

        assertThatIllegalArgumentException().isThrownBy(() -> out.u8(256));
        assertThatIllegalArgumentException().isThrownBy(() -> out.u16(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> out.i16(32_768));
        assertThatIllegalArgumentException().isThrownBy(() -> out.packed(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> out.compressed(1 << 30));
    }

    private static Object descend(WireReader in) {
        return in.nested(WireTest::descend);
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }
}
