package dev.deuce.codings.store.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, / is a line end and ~ a tab. */
class SequenceReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            ACGT  | Name,Sequence/a,ACGT/b,ggcc                          | a=ACGT b=GGCC
            ACGT  | sep=;/Order 7;;/Well;Sequence Name;Sequence/A1;a;AC/A2;;/;b;GT | a=AC b=GT
            ACGT  | Name~Sequence/~ACGT/#2~GG/# a note                   | ACGT #2=GG
            ACGT  | "Sequence","Note","Name"/"AC","x, ""y""/z","a""b"    | a"b=AC
            ACGT  | ID,Tag,Data/1,AC,ACGTACGT/2,GT,GGCCGGCC              | 1=ACGTACGT 2=GGCCGGCC
            ACGT  | Barcode,Sequence/ACGTACGT,NN                         | NN
            ACGT  | Name,Primer sequence,Sequence (5'-3')/a,AC,5'-ACGT-3' | a=ACGT
            ACGT  | Name,Sequence/>a,AC/Name,Sequence/b,GT               | >a=AC b=GT
            ACGT  | Sequence/ACGT/GGCC                                   | ACGT GGCC
            01    | No,Levels/1,0011/10,1100                             | 0011 1100
            ACGT  | 5'-ACGT-3'/5′ – AC GT – 3′/5’ACGT3’                  | ACGT ACGT ACGT
            ACGT  | >a/5'-ACGU/acgu-3'                                   | a=ACGTACGT
            ACGT  | 3'-ACGT-5'                                           | 3'-ACGT-5'
            ACGU  | ACGT/acgt                                            | ACGU ACGU
            TU    | TUtu                                                 | TUTU
            35'-  | 5'-35-3'                                             | 5'-35-3'
            ACGT  | ACGT~ACGT/GGCC~GGCC                                  | ACGTACGT GGCCGGCC
            ACGT  | # name,sequence/ACGT/GGCC                            | ACGT GGCC
            ACGT  | ACGT,ACGT/GGCC,GGCC                                  | ACGT,ACGT GGCC,GGCC
            01,   | x,01,1/0,11,0/1,00,1                                 | x,01,1 0,11,0 1,00,1
            ACGT  | >a,Sequence/AC,GT                                    | a,Sequence=AC,GT
            ACGT  | @a/ACGTAC/+/@F/CC/+F/@b/GG/TT/+b/@FFF/@c//+/         | a=ACGTAC b=GGTT c=
            +-    | @a/+-+/+/+++/@b/--/+/FF                              | a=+-+ b=--
            """)
    void aSoundFileGivesItsSequences(String alphabet, String file, String sequences) throws IOException {
        assertThat(read(file, alphabet)).isEqualTo(new ReadBack(List.of(sequences.split(" ")), List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @a/ACGTACGT/+/F/@z/GG/+/FF       | line 1: the FASTQ record does not have one quality for each of its 8
            @a/ACGT/+/FF/@z/GG/+/FF          | line 1: the FASTQ record does not have one quality
            @a/ACGT/+/@z/GG/+/FF             | line 1: the FASTQ record does not have one quality
            @a/AC/+/@z/GG/+/FF               | line 1: the FASTQ record does not have one quality
            @a/ACGT/+/@FFFF/@z/GG/+/FF       | line 1: the FASTQ record does not have one quality
            @a/ACGT/FFFF/@z/GG/+/FF          | line 1: the FASTQ record lacks its + line
            @z/GG/+/FF/@a/AC                 | line 5: the FASTQ record is cut
            @a/AC/+/FF/GT/+/@F/@z/GG/+/FF    | line 5: this text belongs to no FASTQ record
            Name,Sequence/a/z,GG             | line 2: the row ends before
            Name,Sequence/a,"AC/z,GG         | line 2: a quote is not closed
            """)
    void damageIsNamedAndTheSoundRecordIsRead(String file, String damage) throws IOException {
        ReadBack read = read(file, "ACGT");

        assertThat(read.sequences()).contains("z=GG");
        assertThat(read.damage()).singleElement().asString().startsWith(damage);
    }

    @Test
    void muchDamageTakesFewSentences() throws IOException {
        assertThat(read("@a/ACGT/+/F/".repeat(100), "ACGT").damage()).hasSize(6).endsWith("further damaged places: 95");
    }

    @Test
    void aLabelIsDroppedWhereverALongLineIsCut() throws IOException {
        for (int length = (1 << 17) - 24; length < (1 << 17); length++) {
            String symbols = "A".repeat(length);
            assertThat(read("5'-" + symbols + "-3'/", "ACGT").sequences().equals(List.of(symbols)))
                    .as("%d symbols", length)
                    .isTrue();
        }
    }

    private static ReadBack read(String file, String alphabet) throws IOException {
        return ReadBack.of(file.replace('/', '\n').replace('~', '\t'), alphabet);
    }
}
