package dev.tendigit.formats.spi.peers;

import dev.tendigit.formats.spi.file.InputFile;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of another emulator's XML file. No DTD is read and no entity is resolved, so nothing is ever fetched. */
public record Xml(String name, Map<String, String> attributes, String text, List<Xml> children, int line) {
    private static final int DEEPEST = 64;
    private static final int MOST_ELEMENTS = 100_000;

    /** Whether the file is XML and has this start tag near its top. */
    public static boolean hasRoot(InputFile source, String root) {
        String start = source.text().substring(0, Math.min(1000, source.text().length()));
        return start.stripLeading().startsWith("<")
                && (start.contains("<" + root) || start.contains("<!DOCTYPE " + root));
    }

    public static Xml parse(InputFile source) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // The JDK's parser stumbles, and prints, over a broken DOCTYPE even when told to pass it by.
        Matcher doctype = Pattern.compile("<!DOCTYPE[^>\\[]*+>").matcher(source.text());
        String text = doctype.replaceFirst(found -> found.group().replaceAll("[^\r\n]", ""))
                .stripLeading();
        if (text.contains("<!DOCTYPE")) {
            throw source.refusal(
                    source.lineAt(source.text().lastIndexOf("<!DOCTYPE")),
                    "the XML has a DTD or entities of its own, which are not read");
        }
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text));
            reader.nextTag();
            return element(reader, source, 1, new AtomicInteger());
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage())
                    .replaceFirst("(?s)^.*Message: ", "")
                    .replaceAll("[\\s\\p{Cntrl}]+", " ");
            throw source.refusal(
                    e.getLocation() == null ? 0 : e.getLocation().getLineNumber(), "the XML is damaged: " + cause);
        }
    }

    private static Xml element(XMLStreamReader reader, InputFile source, int depth, AtomicInteger count)
            throws XMLStreamException {
        int line = reader.getLocation().getLineNumber();
        if (depth > DEEPEST || count.addAndGet(1 + reader.getAttributeCount()) > MOST_ELEMENTS) {
            throw source.refusal(
                    line,
                    depth > DEEPEST ? "the XML is nested more than 64 deep" : "the XML is too long to be a program");
        }
        String name = reader.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        StringBuilder text = new StringBuilder();
        List<Xml> children = new ArrayList<>();
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                children.add(element(reader, source, depth + 1, count));
            } else if (reader.isCharacters() || reader.getEventType() == XMLStreamConstants.CDATA) {
                text.append(reader.getText());
            }
        }
        return new Xml(name, attributes, text.toString().strip(), children, line);
    }

    public String attribute(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** The elements of this name at any depth, in order. */
    public List<Xml> all(String element) {
        List<Xml> found = new ArrayList<>(name.equals(element) ? List.of(this) : List.of());
        children.forEach(child -> found.addAll(child.all(element)));
        return found;
    }
}
