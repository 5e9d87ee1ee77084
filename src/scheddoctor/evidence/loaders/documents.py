"""What `engine.locations` takes from the reader."""

from scheddoctor.reading.documents import line_in as line_in
from scheddoctor.reading.text import Location as Location
