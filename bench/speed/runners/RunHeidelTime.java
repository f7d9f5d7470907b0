import de.unihd.dbs.heideltime.standalone.DocumentType;
import de.unihd.dbs.heideltime.standalone.HeidelTimeStandalone;
import de.unihd.dbs.heideltime.standalone.OutputType;
import de.unihd.dbs.uima.annotator.heideltime.resources.Language;
import de.unihd.dbs.uima.types.heideltime.Timex3;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.uima.jcas.JCas;

/** Arguments: a language code and HeidelTime's settings file. One JVM serves the whole run. */
public class RunHeidelTime {
    public static void main(String[] arguments) throws Exception {
        PrintStream results = System.out;
        System.setOut(System.err);
        String name = Locale.forLanguageTag(arguments[0]).getDisplayLanguage(Locale.ENGLISH);
        HeidelTimeStandalone tagger = new HeidelTimeStandalone(
                Language.valueOf(name.toUpperCase(Locale.ROOT)),
                DocumentType.NEWS, OutputType.TIMEML, arguments[1]);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] fields = line.split("\t", 2);
            Date date = new SimpleDateFormat("yyyy-MM-dd").parse(fields[0]);
            String text = URLDecoder.decode(fields[1], StandardCharsets.UTF_8);
            long started = System.nanoTime();
            String rows = tagger.process(text, date, RunHeidelTime::rows);
            double seconds = (System.nanoTime() - started) / 1e9;
            results.println("{\"seconds\": " + seconds + ", \"timexes\": " + rows + "}");
        }
        results.flush();
        System.exit(0);
    }

    private static String rows(JCas document) {
        String text = document.getDocumentText();
        StringJoiner rows = new StringJoiner(", ", "[", "]");
        for (Object annotation : document.getAnnotationIndex(Timex3.type)) {
            Timex3 timex = (Timex3) annotation;
            rows.add(String.format(Locale.ROOT, "[%d, %d, \"%s\", \"%s\"]",
                    text.codePointCount(0, timex.getBegin()),
                    text.codePointCount(0, timex.getEnd()),
                    timex.getTimexType(), timex.getTimexValue()));
        }
        return rows.toString();
    }
}
