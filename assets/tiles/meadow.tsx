<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="848" columns="16">
 <image source="meadow.png" width="256" height="848" />
 <tile id="66" probability="0.25" />
 <tile id="67" probability="0.25" />
 <tile id="68" probability="0.25" />
 <tile id="69" probability="0.25" />
 <tile id="102" probability="0.35" />
 <tile id="103" probability="0.35" />
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="116" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="117" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="118" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="119" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="216">
  <properties>
   <property name="light" type="color" value="#5050dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="20" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="3" />
  </properties>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="220" />
   <frame tileid="235" duration="220" />
   <frame tileid="236" duration="220" />
   <frame tileid="237" duration="220" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="220" />
   <frame tileid="239" duration="220" />
   <frame tileid="247" duration="220" />
   <frame tileid="248" duration="220" />
   <frame tileid="249" duration="220" />
   <frame tileid="250" duration="220" />
   <frame tileid="251" duration="220" />
   <frame tileid="252" duration="220" />
  </animation>
 </tile>
 <tile id="253">
  <animation>
   <frame tileid="253" duration="220" />
   <frame tileid="254" duration="220" />
   <frame tileid="255" duration="220" />
   <frame tileid="256" duration="220" />
   <frame tileid="257" duration="220" />
   <frame tileid="258" duration="220" />
   <frame tileid="259" duration="220" />
   <frame tileid="260" duration="220" />
  </animation>
 </tile>
 <tile id="261">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="399">
  <properties>
   <property name="light" type="color" value="#98ffb454" />
   <property name="light_flicker" type="float" value="0.8" />
   <property name="light_radius" type="int" value="60" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="2" />
  </properties>
 </tile>
 <tile id="596">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.8829,16.0 14.3644,12.4233 16.0,0.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="597">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.1171,16.0 1.6356,12.4233 0.0,0.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="606">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="608" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="609" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="612">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.4306,16.0 9.5692,8.0 12.8829,0.0 16.0,0.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="613">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.5694,16.0 6.4308,8.0 3.1171,0.0 0.0,0.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="621">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,0.0 12.4233,1.6356 16.0,3.1171 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="622">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,3.1171 8.0,6.4308 16.0,12.5694 16.0,0.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="623">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,12.5694 1.9411,14.0589 3.4306,16.0 16.0,16.0 16,0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="624" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="625" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="626">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,16.0 12.4233,14.3644 16.0,12.8829 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,12.8829 8.0,9.5692 16.0,3.4306 16.0,16.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="628">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,3.4306 1.9411,1.9411 3.4306,0.0 16.0,0.0 16,16 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="629">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,3.4306 14.0589,1.9411 12.5694,0.0 0.0,0.0 0,16 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="630">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,12.8829 8.0,9.5692 0.0,3.4306 0.0,16.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="631">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,16.0 3.5767,14.3644 0.0,12.8829 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="639">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.4306,0.0 9.5692,8.0 12.8829,16.0 16.0,16.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="640">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,12.5694 14.0589,14.0589 12.5694,16.0 0.0,16.0 0,0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="641">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,3.1171 8.0,6.4308 0.0,12.5694 0.0,0.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="642">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,0.0 3.5767,1.6356 0.0,3.1171 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="643" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="655">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.8829,0.0 14.3644,3.5767 16.0,16.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="656">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.5694,0.0 6.4308,8.0 3.1171,16.0 0.0,16.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="672">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.1171,0.0 1.6356,3.5767 0.0,16.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="719">
  <properties>
   <property name="light" type="color" value="#7050dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="30" />
   <property name="light_x" type="int" value="-7" />
   <property name="light_y" type="int" value="6" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="light" type="color" value="#7050dcff" />
   <property name="light_flicker" type="float" value="0.3" />
   <property name="light_radius" type="int" value="30" />
   <property name="light_x" type="int" value="4" />
   <property name="light_y" type="int" value="7" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Earth" type="mixed" tile="-1">
   <wangcolor name="Earth" color="#69ad54" tile="-1" probability="1" />
   <wangcolor name="Deep earth" color="#a86246" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="30" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="33" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="46" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="47" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="48" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="49" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="50" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="52" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="53" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="54" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="56" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="71" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="72" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="73" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="74" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="75" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="76" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="77" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="78" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="79" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="80" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="81" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="82" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="83" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="84" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="85" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="86" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="87" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="88" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="89" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="90" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="91" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="92" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="93" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="94" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="95" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="96" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="97" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="98" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="99" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="100" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="101" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="102" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="103" wangid="2,2,2,2,2,2,2,2" />
  </wangset>
  <wangset name="Back wall" type="edge" tile="-1">
   <wangcolor name="Back wall" color="#ad7ce8" tile="-1" probability="1" />
   <wangtile tileid="121" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="122" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="123" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="124" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="125" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="127" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="128" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="129" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="130" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="131" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="132" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="133" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="134" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="135" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="136" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="137" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="138" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
